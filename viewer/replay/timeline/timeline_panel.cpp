#include "viewer/replay/timeline/timeline_panel.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/luck_report.hpp"
#include "engine/report/points.hpp"
#include "engine/report/wording.hpp"
#include "viewer/replay/timeline/curves.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr float label_width = 88;
constexpr float most_status_rows = 6; // more than these share the same height
constexpr float most_team_status_rows = 1.2F;

// Fighters who arrive later get a lane only while there is room for one.
std::span<const Fighter> fighters_with_lanes(const Timeline& timeline) {
    return timeline.fighters().first(std::min(timeline.fighters().size(), 2 * limit::fighters));
}

void show_chances(const Session& session, const CurvePoint& point) {
    const auto& fighters = session.playback().timeline().header().fighters;
    const bool goal = !session.goal().is_left_win();
    gap(4);
    pair_row(goal ? "The goal is met" : outcome_name(fighters, Outcome::left),
             share_text(point.chance()), colour::text, font::small);
    for (const Outcome outcome :
         {Outcome::left, Outcome::right, Outcome::draw, Outcome::fled, Outcome::unfinished})
        if (point.share(outcome) > 0 && (goal || outcome != Outcome::left))
            pair_row(outcome_name(fighters, outcome),
                     value_text(share_of(point.outcomes[index(outcome)], point.play_outs)),
                     colour::muted, font::small);
}

// A name with a remark under it, or beside it where there is room for one line only.
void draw_track_label(Box box, std::string_view name, std::string_view brief,
                      std::string_view remark, Rgba ink, Font face) {
    box.cut_right(px(6));
    if (remark.empty()) return draw_text(box, name, colour::muted, font::small);
    if (box.height() < px(32)) {
        draw_text(box.cut_left(text_width(brief, font::small), px(5)), brief, colour::muted,
                  font::small);
    } else {
        box = box.inset(0, (box.height() - px(32)) / 2);
        draw_text(box.cut_top(px(15)), name, colour::muted, font::small);
    }
    draw_text(box, remark, ink, face);
}

// Whose HP curve stands out in a team fight: the selected fighter, else the last struck or healed.
std::optional<FighterId> featured_fighter(const Playback& playback) {
    if (playback.timeline().fighters().size() <= 2) return std::nullopt;
    if (playback.selected_fighter()) return playback.selected_fighter();
    const auto& impacts = playback.tracks().impacts;
    const auto next =
        std::ranges::upper_bound(impacts, playback.playhead().event, {}, &HitMark::event);
    return next == impacts.begin() ? FighterId{} : (next - 1)->target;
}

// Returns the box of the win chance.
Box draw_curves(const Lanes& lanes, Box box, Box labels, const Session& session,
                const BranchLuck& branch_luck) {
    const Playback& playback = session.playback();
    const Branch& branch = session.branches().current();
    const Box hp = box.cut_top(std::round(box.height() * (branch.parent ? 0.5F : 0.4F)), px(2));
    const auto featured = featured_fighter(playback);
    const Fighter& fighter = playback.timeline().fighter(featured.value_or(FighterId{}));
    draw_track_label(labels.cut_top(hp.height(), px(2)), "HP", "HP", featured ? fighter.name : "",
                     colour_of(fighter.side), font::tiny);
    draw_hp_curves(lanes, hp, branch, featured);

    const Luck* luck = branch_luck.of(branch.recording);
    const bool goal = !session.goal().is_left_win();
    draw_track_label(
        labels, goal ? "Goal chance" : "Win chance", goal ? "Goal" : "Win",
        luck ? whole_points(point_at(*luck, playback.playhead().event).chance().value) + "%" : "",
        goal ? colour::good : colour::left, font::strong);
    draw_win_chance(lanes, box, branch, luck, branch_luck.of(branch.parent), session.goal());
    return box;
}

// Those who are there at some time in view; last, those who leave.
std::vector<std::reference_wrapper<const Fighter>> fighters_in_view(const Playback& playback,
                                                                    const TimeAxis& axis) {
    const Timeline& timeline = playback.timeline();
    const auto all = fighters_with_lanes(timeline);
    if (all.size() <= 2) return {all.begin(), all.end()};
    const auto scene_at = [&](Seconds time) {
        const auto next = std::ranges::upper_bound(
            timeline.events(), time, {}, [](const Event& event) { return Seconds{event.time}; });
        return timeline.scene_after(static_cast<EventIndex>(
            std::max<std::ptrdiff_t>(1, next - timeline.events().begin()) - 1));
    };
    const Scene first = scene_at(axis.from());
    const Scene last = scene_at(axis.to());
    std::vector<std::reference_wrapper<const Fighter>> shown;
    for (const Fighter& fighter : all.first(std::min(all.size(), last.fighters.size())))
        if (index(fighter.id) >= first.fighters.size() ||
            first[fighter.id].presence != Presence::gone)
            shown.emplace_back(fighter);
    std::ranges::stable_partition(
        shown, [&](const Fighter& one) { return last[one.id].presence != Presence::gone; });
    return shown;
}

void show_summary(const Session& session, const Luck* luck, const Hover& hover, Seconds time) {
    const Playback& playback = session.playback();
    const Timeline& timeline = playback.timeline();
    const auto& lines = playback.recording()->lines;
    const auto* roll = hover.event ? timeline[*hover.event].as<event::Roll>() : nullptr;
    if (const Swing* swing = roll && luck ? luck->swing_of(roll->id) : nullptr) {
        paragraph(sentence_of(timeline, *luck, session.goal(), *swing), colour::text, font::strong);
        time = timeline[*hover.event].time;
        gap(4);
    } else if (hover.event) {
        const auto after = std::ranges::upper_bound(lines, *hover.event, {}, &LogLine::event);
        if (after != lines.begin())
            pair_row((after - 1)->text, (after - 1)->amount, colour::text, font::strong);
        paragraph(context_of(timeline, *hover.event), colour::muted, font::small);
        time = timeline[*hover.event].time;
        gap(4);
    }
    Playback there = playback;
    there.seek(time);
    pair_row(there.scene().round > 0 ? "Round " + std::to_string(there.scene().round) : "Set-up",
             clock_text(time), colour::muted, font::small);
    for (const Fighter& fighter : fighters_with_lanes(timeline))
        if (index(fighter.id) < there.scene().fighters.size())
            pair_row(fighter.name, grouped(there.scene()[fighter.id].hp) + " HP",
                     colour_of(fighter.side), font::small);
    if (luck) show_chances(session, point_at(*luck, there.playhead().event));
}

// A branch opens on all that it changed, so that both endings show.
TimeAxis axis_for(const Branch& branch, Seconds length) {
    TimeAxis axis{length};
    if (const Seconds fork = branch.recording->timeline[branch.fork].time; branch.parent)
        axis.show_from(fork - std::max(Seconds{6}, (axis.length() - fork) * 0.2));
    return axis;
}

} // namespace

void TimelinePanel::draw(Box box, Session& session, const BranchLuck& branch_luck,
                         const Looks& looks) {
    Playback& playback = session.playback();
    if (shown_ != playback.recording()) {
        const Branch& branch = session.branches().current();
        const Seconds length = std::max(playback.timeline().length(),
                                        branch.parent ? branch.parent->timeline.length() : Time{});
        if (std::exchange(shown_, playback.recording()) && session.shows_reloaded()) {
            axis_.set_length(length);
            followed_ = playback.playhead();
        } else {
            axis_ = axis_for(branch, length);
            followed_.reset();
        }
    }
    if (followed_ != playback.playhead()) axis_.reveal(playback.playhead().time);

    fill(box, colour::panel, 8);
    box = box.inset(px(12), px(8));
    Box overview = box.cut_bottom(px(9), px(4));
    overview.cut_left(px(label_width));
    draw_overview(overview, playback);
    draw_tracks(box, session, branch_luck, looks);
}

void TimelinePanel::draw_tracks(Box box, Session& session, const BranchLuck& branch_luck,
                                const Looks& looks) {
    Playback& playback = session.playback();
    const Branch& branch = session.branches().current();
    Box labels = box.cut_left(px(label_width));
    Lanes lanes{playback, looks, axis_, box};
    const auto fighters = fighters_in_view(playback, axis_);
    const auto status_rows = [&](const Fighter& fighter) {
        return std::min(fighters.size() > 2 ? most_team_status_rows : most_status_rows,
                        static_cast<float>(playback.tracks().span_rows[index(fighter.id)]));
    };

    // Each part has a height that it would like, and all shrink or grow alike. Past the least that
    // can be read, the lanes scroll.
    constexpr float lane = 35;
    constexpr float status_row = 14;
    const float curves = branch.parent ? 150 : 100;
    const auto height_of = [&](const Fighter& fighter) {
        return lane + status_row * status_rows(fighter) + 3;
    };
    float wanted = 0;
    for (const Fighter& fighter : fighters) wanted += height_of(fighter);
    const Box ruler = box.cut_top(px(17));
    labels.cut_top(ruler.height());
    const float unit = std::clamp(box.height() / (wanted + curves), px(0.36F), px(1.15F));
    const float room = std::min(unit * wanted, box.height() - std::max(unit * curves, px(60)));
    const Box names = labels.cut_top(room);
    const Box window = box.cut_top(room);
    {
        const Clip clip{lanes.area};
        draw_rounds(lanes, ruler, branch.parent ? fork_label(lanes, branch) : Box{});
    }
    scroll_lanes(names, unit * wanted);
    float top = window.min.y - scroll_;
    for (const Fighter& fighter : fighters) {
        Box row = Box::at({window.min.x, top}, {window.width(), unit * height_of(fighter)});
        top = row.max.y;
        if (followed_ != playback.playhead() && playback.scene().actor == fighter.id)
            scroll_ +=
                std::min(0.0F, row.min.y - window.min.y) + std::max(0.0F, row.max.y - window.max.y);
        if (!row.overlaps(window)) continue;
        const Box actions = row.cut_top(unit * lane);
        {
            const Clip clip{names};
            const Box label{{names.min.x, actions.min.y}, {names.max.x - px(10), actions.max.y}};
            if (clickable("lane." + std::to_string(index(fighter.id)), label))
                playback.select(fighter.id);
            if (names.contains(label.point(0.5F, 0.15F)) &&
                names.contains(label.point(0.5F, 0.85F)))
                draw_text(label, fighter.name, colour_of(fighter.side),
                          Font{std::min(13.0F, label.height() / px(1)),
                               playback.selected_fighter() == fighter.id});
        }
        const Clip clip{window};
        draw_actions(lanes, actions, fighter.id);
        draw_statuses(lanes, row.cut_top(row.height() - unit * 3), fighter.id);
    }
    const Luck* luck = branch_luck.of(branch.recording);
    box = draw_curves(lanes, box, labels, session, branch_luck);

    const Clip clip{lanes.area.inset(-px(6), 0)};
    if (branch.parent) draw_fork(lanes, branch);
    const float x = std::round(lanes.x_of(playback.playhead().time));
    fill({{x - px(0.75F), lanes.area.min.y}, {x + px(0.75F), lanes.area.max.y}}, colour::white);
    fill_arrow({x, lanes.area.min.y + px(4)}, {0, 1}, px(6), colour::white);
    if (luck) draw_turning_points(lanes, box, *luck);
    handle_mouse(lanes, session, luck);
}

void TimelinePanel::scroll_lanes(Box names, float height) {
    const float hidden = height - names.height();
    if (hidden >= 1) {
        const Box bar = Box{names}.cut_right(px(9)).inset(px(2.5F), 0);
        clickable("lanes.scroll", bar.inset(-px(2.5F), 0));
        if (ImGui::IsItemActive()) scroll_ += ImGui::GetIO().MouseDelta.y * height / names.height();
        if (ImGui::IsWindowHovered() && names.contains(ImGui::GetMousePos()))
            scroll_ -= ImGui::GetIO().MouseWheel * px(24);
        const float from = std::clamp(scroll_, 0.0F, hidden) / height;
        fill(bar, colour::well, 2);
        fill({bar.point(0, from), bar.point(1, from + names.height() / height)}, colour::faint, 2);
    }
    scroll_ = std::clamp(scroll_, 0.0F, std::max(0.0F, hidden));
}

void TimelinePanel::handle_mouse(const Lanes& lanes, Session& session, const Luck* luck) {
    Playback& playback = session.playback();
    const ImGuiIO& io = ImGui::GetIO();
    const Box area = lanes.area;
    ImGui::SetCursorScreenPos(area.min);
    ImGui::InvisibleButton("timeline",
                           {std::max(1.0F, area.width()), std::max(1.0F, area.height())},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    probe::mark("timeline", area);
    const double position = (io.MousePos.x - area.min.x) / area.width();

    if (ImGui::IsItemActive() && (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || io.KeyShift)) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        if (!ImGui::IsItemActivated()) axis_.pan(axis_.width() * (-io.MouseDelta.x / area.width()));
    } else if (ImGui::IsItemActivated() && lanes.hover.mark) {
        playback.inspect(*lanes.hover.event);
    } else if (ImGui::IsItemActivated() ||
               (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3)))) {
        // Dragging past an edge scrolls, faster the farther out.
        const double beyond = position - std::clamp(position, 0.0, 1.0);
        axis_.pan(axis_.width() * beyond * std::min(io.DeltaTime, 0.05F) * 12);
        playback.pause();
        if (playback.selected_event()) playback.deselect();
        playback.seek(axis_.time_at(position - beyond));
    } else if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) {
        if (io.MouseWheel != 0) axis_.zoom(std::pow(1.25, io.MouseWheel), position);
        axis_.pan(axis_.width() * (-0.08 * io.MouseWheelH));
        if (lanes.hover.mark) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        tooltip([&] { show_summary(session, luck, lanes.hover, axis_.time_at(position)); });
    }
    followed_ = playback.playhead();
}

void TimelinePanel::draw_overview(Box box, const Playback& playback) {
    const auto share = [&](Seconds time) { return static_cast<float>(time / axis_.length()); };
    clickable("overview", box.inset(0, -px(3)));
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (ImGui::IsItemActive()) {
        const Seconds at = axis_.length() * ((ImGui::GetMousePos().x - box.min.x) / box.width());
        if (!ImGui::IsItemActivated())
            axis_.pan(axis_.length() * (ImGui::GetIO().MouseDelta.x / box.width()));
        else if (at < axis_.from() || at > axis_.to())
            axis_.pan(at - axis_.time_at(0.5));
    }
    fill(box, colour::well, 4);
    fill(box.slice(share(axis_.from()), share(axis_.to())), lit ? colour::faint : colour::hovered,
         4);
    fill(Box::around(box.point(share(playback.playhead().time), 0.5F), {px(2), box.height()}),
         colour::white);
}

} // namespace rollscope::viewer
