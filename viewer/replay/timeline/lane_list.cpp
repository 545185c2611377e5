#include "viewer/replay/timeline/lane_list.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/sides.hpp"
#include "viewer/replay/timeline/glyphs.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/touch.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/ranges.h>

namespace rollscope::viewer {
namespace {

constexpr float handle_width = 13;
constexpr float summon_indent = 7;
constexpr float status_count_width = 19;
constexpr float scroll_bar_width = 8;

void draw_fold_arrow(Box box, bool folded, Rgba ink) {
    fill_arrow(box.centre(), folded ? ImVec2{1, 0} : ImVec2{0, 1}, px(3.6F), ink);
}

const StatusPiece* piece_at(const StatusRow& row, Playhead playhead) {
    const auto next = std::ranges::upper_bound(row.pieces, playhead.event, {}, &StatusPiece::event);
    return next != row.pieces.begin() && playhead.time < next[-1].end ? &next[-1] : nullptr;
}

// The statuses that the fighter has at the playhead, and that its lane does not show.
std::vector<std::string_view> hidden_statuses(const LaneSlot& slot, const Playback& playback) {
    std::vector<std::string_view> names;
    for (const StatusRow& row : slot.hidden)
        if (const StatusPiece* piece = piece_at(row, playback.playhead()))
            names.emplace_back(playback.tracks().spans[piece->span].title);
    return names;
}

// Of the summons that share a lane: the latest that stands, else the latest that has come.
FighterId present_in_lane(const Playback& playback, FighterId first) {
    const auto& lane_owners = playback.recording()->lanes.lane_owners;
    const auto& fighters = playback.scene().fighters;
    std::optional<FighterId> latest;
    for (std::size_t id = fighters.size(); id-- > index(first);) {
        if (lane_owners[id] != first) continue;
        if (fighters[id].presence == Presence::standing) return static_cast<FighterId>(id);
        if (!latest) latest = static_cast<FighterId>(id);
    }
    return latest.value_or(first);
}

// The row's own name, or for a row that statuses share, that of the one at the playhead.
void name_status_row(const TrackArea& area, Box box, const StatusRow& row, const std::string& id) {
    const StatusPiece* held = piece_at(row, area.playback.playhead());
    if (row.name.empty() && !held) return;
    const StatusSpan& span = area.playback.tracks().spans[(held ? *held : row.pieces[0]).span];
    const Rgba ink = blend(colour_of(span, area.looks), colour::white, 0.3);
    draw_text(box, row.name.empty() ? "now " + span.title : span.title, fade(ink, held ? 1 : 0.62),
              box.height() < px(15) ? smallest_font : font::tiny);
    probe::mark(id + "." + span.title, box);
}

} // namespace

float LaneList::names_width(const Timeline& timeline) {
    float widest = px(58);
    const auto& fighters = timeline.header().fighters;
    for (const Fighter& fighter : fighters | std::views::take(limit::fighters))
        widest = std::max(widest, text_width(fighter.name, font::small));
    for (const Fighter& fighter : timeline.fighters() | std::views::take(limit::fighters))
        if (!is_character(fighter))
            widest = std::max(widest, text_width(kind_of_summon(fighter), font::tiny) +
                                          px(summon_indent - status_count_width));
    return widest + px(handle_width * (timeline.fighters().size() > 2 ? 2.0F : 1.0F) +
                       status_count_width + scroll_bar_width);
}

LaneLayout LaneList::lay_out(const TrackArea& area, float most, float spare) const {
    return lay_out_lanes(area.playback.timeline(), area.playback.recording()->lanes, folds_,
                         {most / px(1), spare / px(1), {area.axis.from(), area.axis.to()}});
}

void LaneList::draw(TrackArea& area, Box names, const LaneLayout& layout, Playback& playback,
                    bool follow) {
    if (const auto unfolded = std::exchange(unfolded_, std::nullopt))
        reveal(*unfolded, layout, names.height(), true);
    else if (follow && playback.scene().actor)
        reveal(credited(playback.timeline().fighter(*playback.scene().actor)), layout,
               names.height(), false);
    scroll_ -= swipe_over({names.min, area.box.max}).y;
    scroll(names, layout);
    names.cut_right(px(scroll_bar_width));
    const Box window{{area.box.min.x, names.min.y}, {area.box.max.x, names.max.y}};
    const ImVec2 mouse = area.mouse;
    if (!window.contains(mouse)) area.mouse = {-FLT_MAX, -FLT_MAX};
    const auto y_of = [&](float down) { return std::round(names.min.y - scroll_ + px(down)); };
    const bool teams = layout.members[0] + layout.members[1] > 2;
    pointed_.reset();

    std::array<std::optional<Box>, 2> sides; // what each has of the names in view
    for (const LaneSlot& slot : layout.slots) {
        const Box whole{{names.min.x, y_of(slot.top)},
                        {names.max.x, y_of(slot.top + layout.height_of(slot))}};
        if (!whole.overlaps(names)) continue;
        auto& side = sides[index(slot.side)];
        side = Box{side ? side->min : ImVec2{names.min.x, std::max(names.min.y, whole.min.y)},
                   {names.max.x, std::min(names.max.y, whole.max.y)}};
        // Row 0 is the lane's actions, and the others are its statuses.
        const auto row_in = [&](Box across, std::size_t row) {
            const float bottom =
                slot.top + layout.lane_height + layout.status_height * static_cast<float>(row);
            return Box{{across.min.x, row == 0 ? whole.min.y : y_of(bottom - layout.status_height)},
                       {across.max.x, y_of(bottom)}};
        };
        {
            const Clip clip{window};
            draw_actions(area, row_in(window, 0), slot);
            for (std::size_t i = 0; i < slot.statuses.size(); ++i)
                if (row_in(window, i + 1).overlaps(window))
                    draw_statuses(area, row_in(window, i + 1), slot.statuses[i]);
        }
        if (!slot.fighter) continue;
        const Clip clip{names};
        Box own = names;
        if (teams) own.cut_left(px(handle_width));
        draw_fighter_name(row_in(own, 0), slot, playback);
        own.cut_left(px(handle_width));
        for (std::size_t i = 0; i < slot.statuses.size(); ++i)
            if (row_in(own, i + 1).overlaps(names))
                name_status_row(area, row_in(own, i + 1), slot.statuses[i],
                                fmt::format("lane.{}.status", index(*slot.fighter)));
    }
    for (const Side side : {Side::left, Side::right})
        if (sides[index(side)] && layout.members[index(side)] > 1)
            draw_side_handle(*sides[index(side)], side, layout);
    area.mouse = mouse;
}

// A bracket beside the side's lanes, or the name of the one lane that they are folded into.
void LaneList::draw_side_handle(Box box, Side side, const LaneLayout& layout) {
    const bool folded = !std::ranges::find(layout.slots, side, &LaneSlot::side)->fighter;
    const Box bracket = Box{box}.cut_left(px(handle_width));
    if (clickable(fmt::format("lane.{}.fold", name_of(side)), folded ? box : bracket))
        folds_.sides[index(side)] = !folded;
    const Rgba ink = fade(colour_of(side), ImGui::IsItemHovered() ? 1 : 0.7);
    tip(folded ? fmt::format(
                     "Unfold: a lane for each of its {}",
                     counted(static_cast<std::int64_t>(layout.members[index(side)]), "fighter"))
               : "Fold this side into one lane");
    Box rest = bracket;
    draw_fold_arrow(rest.cut_top(px(layout.lane_height)), folded, ink);
    if (folded) {
        box.cut_left(px(handle_width));
        draw_text(box, side == Side::left ? "Left side" : "Right side", colour_of(side),
                  font::small);
    } else if (rest.height() > px(4)) {
        fill(Box::around(rest.centre() - ImVec2{0, px(2)}, {px(2), rest.height() - px(2)}),
             fade(ink, 0.6), 1);
    }
}

void LaneList::draw_fighter_name(Box box, const LaneSlot& slot, Playback& playback) {
    const FighterId lane = *slot.fighter;
    const Fighter& first = playback.timeline().fighter(lane);
    const bool summons = !is_character(first);
    if (summons) box.cut_left(px(summon_indent));
    const Box handle = box.cut_left(px(handle_width));
    if (slot.foldable) {
        if (clickable(fmt::format("lane.{}.fold", index(lane)), handle)) {
            folds_.fighters[lane] = !slot.folded;
            if (slot.folded) unfolded_ = lane;
        }
        draw_fold_arrow(handle, slot.folded, ImGui::IsItemHovered() ? colour::text : colour::faint);
        tip(fmt::format("{} the statuses{}", slot.folded ? "Show" : "Hide",
                        playback.recording()->lanes.summons.contains(lane) ? " and the summons"
                                                                           : ""));
    }
    const FighterId id = summons ? present_in_lane(playback, lane) : lane;
    const std::string& name = first.name;
    if (clickable(fmt::format("lane.{}", index(lane)), box)) playback.select(id);
    if (ImGui::IsItemHovered()) pointed_ = id;

    const auto hidden = hidden_statuses(slot, playback);
    if (ImGui::IsItemHovered())
        tip(hidden.empty() ? name : fmt::format("{}, with {}", name, fmt::join(hidden, ", ")));
    if (!hidden.empty() && (!is_narrow() || box.width() >= px(58 + status_count_width)))
        draw_status_count(box.cut_right(px(status_count_width)).centre(), std::ssize(hidden));
    const bool come = index(id) < playback.scene().fighters.size();
    const bool standing = come && playback.scene()[id].presence == Presence::standing;
    draw_text(box, summons ? kind_of_summon(first) : name,
              fade(colour_of(slot.side), standing ? 1 : 0.55),
              Font{(summons ? font::tiny : font::small).size, playback.selected_fighter() == id});
}

void LaneList::reveal(FighterId fighter, const LaneLayout& layout, float room, bool with_statuses) {
    const auto slot = std::ranges::find(layout.slots, fighter, &LaneSlot::fighter);
    if (slot == layout.slots.end()) return;
    const float bottom = slot->top + (with_statuses ? layout.height_of(*slot) : layout.lane_height);
    scroll_ = std::min(px(slot->top), std::max(scroll_, px(bottom) - room));
}

void LaneList::scroll(Box names, const LaneLayout& layout) {
    const float height = px(layout.height);
    const float hidden = height - names.height();
    if (hidden < 1) {
        scroll_ = 0;
        return;
    }
    const Box bar = Box{names}.cut_right(px(scroll_bar_width));
    clickable("lanes.scroll", bar);
    if (ImGui::IsItemActive()) scroll_ += ImGui::GetIO().MouseDelta.y * height / names.height();
    if (ImGui::IsWindowHovered() && names.contains(ImGui::GetMousePos()))
        scroll_ -= ImGui::GetIO().MouseWheel * px(24);
    scroll_ = std::clamp(scroll_, 0.0F, hidden);

    const Box groove = bar.inset(px(2), 0);
    const float thumb = std::min(1.0F, std::max(names.height() / height, px(12) / names.height()));
    const float from = scroll_ / hidden * (1 - thumb);
    fill(groove, colour::well, 2);
    fill({groove.point(0, from), groove.point(1, from + thumb)}, colour::faint, 2);
}

} // namespace rollscope::viewer
