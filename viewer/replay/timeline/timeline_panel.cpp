#include "viewer/replay/timeline/timeline_panel.hpp"

#include "viewer/model/playback/event_times.hpp"
#include "viewer/replay/timeline/contradiction_list.hpp"
#include "viewer/replay/timeline/curves.hpp"
#include "viewer/replay/timeline/hover_summary.hpp"
#include "viewer/replay/timeline/legend.hpp"
#include "viewer/replay/timeline/ruler.hpp"
#include "viewer/replay/timeline/story_marks.hpp"
#include "viewer/ui/widgets.hpp"

#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr Seconds narrow_view{10}; // on a phone, more would leave no room to name an action
constexpr float lowest_curve = 22;
constexpr float lowest_with_lanes = 112; // of the tracks; lower ones are a ruler and one curve
constexpr float legend_button_width = 58;
constexpr float overview_room = 9;
constexpr float roomy_tracks = 330; // from this height, rounds and moments each have a row

// A branch opens on all that it changed, so that both endings show.
TimeAxis axis_for(const Branch& branch, Seconds length) {
    TimeAxis axis{length};
    if (is_narrow()) axis.zoom(std::max(1.0, axis.width() / narrow_view), 0);
    if (const Seconds fork = branch.recording->timeline[branch.fork].time; branch.parent)
        axis.show_from(fork - std::max(Seconds{6}, (axis.length() - fork) * 0.2));
    return axis;
}

bool same_lineup(const Timeline& one, const Timeline& other) {
    return std::ranges::equal(one.header().fighters, other.header().fighters, {}, &Fighter::name,
                              &Fighter::name);
}

// A tall panel has rows of statuses to name.
float labels_width(Box box, const Timeline& timeline) {
    const float names =
        std::max(LaneList::names_width(timeline), box.height() < px(roomy_tracks) ? 0 : px(150));
    if (is_narrow() && box.height() < px(lowest_with_lanes + overview_room)) return px(72);
    if (is_narrow() && box.width() < px(520))
        return std::min(names, px(box.height() < px(roomy_tracks) ? 84 : 104));
    return std::min(names, px(box.width() < px(1100) ? 132 : 170));
}

} // namespace

void TimelinePanel::follow_fight(const Session& session) {
    const Playback& playback = session.playback();
    const auto dashed = session.dashed();
    const Seconds length = std::max(playback.timeline().length(),
                                    dashed ? dashed->recording->timeline.length() : Time{});
    if (const auto before = std::exchange(shown_, playback.recording()); before != shown_) {
        if (before && !same_lineup(before->timeline, shown_->timeline)) lanes_.forget_folds();
        if (before && session.shows_reloaded()) {
            followed_ = playback.playhead();
        } else {
            axis_ = axis_for(session.branches().current(), length);
            followed_.reset();
        }
    }
    // A view of all of a log would shrink with each event that is added. It widens only in play,
    // and only to the usual.
    const Seconds width = axis_.width();
    axis_.set_length(length);
    const Seconds usual = is_narrow() ? narrow_view : TimeAxis::usual;
    if (const Seconds most = playback.playing() ? std::max(width, usual) : width;
        playback.is_live() && axis_.width() > most)
        axis_.zoom(axis_.width() / most, 0);
    if (followed_ != playback.playhead()) axis_.reveal(playback.playhead().time);
}

void TimelinePanel::draw(Box box, Session& session, const BranchLuck& branch_luck,
                         const Looks& looks) {
    Playback& playback = session.playback();
    drawn_in_frame_ = ImGui::GetFrameCount();
    follow_fight(session);
    handle_span_keys(playback);

    fill(box, colour::panel, 8);
    box = is_narrow() ? box.inset(px(8), px(4)) : box.inset(px(12), px(6));
    // The totals come and go only once the button is up, or the tracks would move under a drag.
    if (!gestures_.selecting()) shows_totals_ = playback.selected_span().has_value();
    const bool totals_beside = shows_totals_ && !is_narrow();
    const Box totals =
        totals_beside ? box.cut_right(std::clamp(box.width() * 0.22F, px(250), px(360)), px(10))
                      : Box{};
    const float count = contradiction_count_width(*playback.recording());
    Box labels =
        box.cut_left(std::round(std::max(labels_width(box, playback.timeline()),
                                         count > 0 ? px(legend_button_width + 14) + count : 0)));
    draw_overview(box.cut_bottom(px(6), px(overview_room - 6)), playback, axis_);
    labels.max.y = box.max.y;
    draw_tracks(box, labels, session, branch_luck, looks);
    totals_.follow(playback);
    if (totals_beside) draw_totals(totals, playback);
}

void TimelinePanel::draw_totals(Box box, Playback& playback) {
    if (playback.selected_span()) totals_.draw(box, playback, axis_);
}

void TimelinePanel::draw_tracks(Box box, Box labels, Session& session,
                                const BranchLuck& branch_luck, const Looks& looks) {
    Playback& playback = session.playback();
    TrackArea area{playback, looks, axis_, box};
    const auto dashed = session.dashed();
    const Luck* luck = branch_luck.of(playback.recording());

    const bool slim = is_narrow() && box.height() < px(lowest_with_lanes);
    const bool roomy = box.height() >= px(roomy_tracks);
    const Box ruler = box.cut_top(std::round(px(roomy ? 19 : 15)));
    const Box rounds = box.cut_top(std::round(px(18)), px(roomy ? 0 : 1));
    const Box story = roomy ? box.cut_top(std::round(px(20)), px(3)) : rounds;
    Box buttons = Box{labels}.cut_top(px(is_narrow() ? 28 : 18));
    draw_legend(buttons.cut_left(px(legend_button_width), px(4)));
    draw_contradiction_count(buttons.cut_left(contradiction_count_width(*playback.recording())),
                             playback);
    labels.min.y = box.min.y;

    // The curves would like over a third of the height, or more to tell two fights apart, and they
    // get what the lanes leave.
    const bool has_chance = luck || branch_luck.job.busy();
    const float least = px(has_chance ? 2 * lowest_curve + 4 : lowest_curve + 2);
    const float wanted = box.height() * (!has_chance ? 0.25F : dashed ? 0.48F : 0.38F);
    const float most = std::max(0.0F, box.height() - least);
    const LaneLayout layout = lanes_.lay_out(area, most, std::min(most, box.height() - wanted));
    const Box names =
        slim ? Box{} : labels.cut_top(std::round(std::min(px(layout.height), most)), px(2));

    const StoryMarks marks{area, story, luck, dashed};
    {
        const Clip clip{area.box};
        draw_ruler(area, ruler);
        draw_rounds(area, rounds, marks.taken());
    }
    if (!slim) lanes_.draw(area, names, layout, playback, followed_ != playback.playhead());
    if (!slim || !has_chance)
        draw_hp_curves(area,
                       has_chance ? labels.cut_top(std::round(labels.height() / 2 - px(1)), px(2))
                                  : labels,
                       dashed, lanes_.pointed() ? lanes_.pointed() : playback.selected_fighter());
    if (has_chance) draw_win_chance(area, labels, dashed, branch_luck, session.goal());

    {
        const Clip clip{area.box.inset(-px(9), 0)};
        if (const auto span = playback.selected_span(); span || gestures_.selecting())
            draw_span(area, ruler,
                      gestures_.selecting() ? *gestures_.selecting()
                                            : times_of(playback.timeline(), *span));
        draw_playhead(area, ruler);
        marks.draw(area);
    }
    if (const auto time = gestures_.handle(area, ruler, playback, axis_))
        tooltip([&] { show_hover_summary(session, branch_luck, area.hover, *time); });
    followed_ = playback.playhead();
}

} // namespace rollscope::viewer
