#include "viewer/model/playback/lane_layout.hpp"

namespace rollscope::viewer {
namespace {

constexpr float highest_lane = 52;
constexpr float highest_status = 20;
constexpr std::size_t most_steady_lanes = 16; // up to this many, nobody's lane comes and goes

float least_height(std::size_t lanes, std::size_t status_rows) {
    return LaneLayout::lowest_lane * static_cast<float>(lanes) +
           LaneLayout::lowest_status * static_cast<float>(status_rows);
}

// What is shown where the user has not said.
struct LaneDetail {
    std::array<bool, 2> folded_sides{};
    bool named_rows = false;
    std::size_t packed_rows = 0; // of each fighter, at most
};

// It goes by the whole fight and not by the view, so that playing changes nothing. A side that the
// user folded leaves its room to the other, but what the user unfolded folds nothing else.
LaneDetail detail_for(const Timeline& timeline, const LaneTracks& lanes, const LaneFolds& folds,
                      const std::array<std::size_t, 2>& members, const LaneRoom& room) {
    LaneDetail detail{{folds.sides[0] == true, folds.sides[1] == true}};
    const auto fits = [&](std::size_t rows, float height) {
        return least_height((detail.folded_sides[0] ? 1 : members[0]) +
                                (detail.folded_sides[1] ? 1 : members[1]),
                            rows) <= height;
    };
    const std::size_t larger = members[0] > members[1] ? 0 : 1;
    if (!fits(0, room.most)) {
        detail.folded_sides[larger] = true;
        if (!fits(0, room.most)) detail.folded_sides[1 - larger] = true;
        return detail;
    }
    const auto rows_by = [&](const auto& count) {
        std::size_t rows = 0;
        for (const Fighter& fighter : timeline.fighters())
            if (!detail.folded_sides[index(fighter.side)])
                rows += count(lanes.fighters[index(fighter.id)]);
        return rows;
    };
    const auto packed_up_to = [&](std::size_t most) {
        return rows_by([&](const Lane& lane) { return std::min(most, lane.packed_rows.size()); });
    };
    detail.named_rows =
        fits(rows_by([](const Lane& lane) { return lane.named_rows.size(); }), room.spare);
    while (
        packed_up_to(detail.packed_rows + 1) > packed_up_to(detail.packed_rows) &&
        fits(packed_up_to(detail.packed_rows + 1), detail.packed_rows < 2 ? room.most : room.spare))
        ++detail.packed_rows;
    // In a team, one row each that hides most of the statuses is not worth its room.
    if (members[0] + members[1] > 2 && detail.packed_rows == 1 && packed_up_to(2) > packed_up_to(1))
        detail.packed_rows = 0;
    return detail;
}

LaneSlot slot_of(const Fighter& fighter, const Lane& lane, const LaneDetail& detail,
                 const LaneFolds& folds) {
    const auto fold = folds.fighters.find(fighter.id);
    const bool chosen = fold != folds.fighters.end();
    if (chosen ? !fold->second : detail.named_rows)
        return {fighter.side, fighter.id, &lane, lane.named_rows};
    const std::span<const StatusRow> packed = lane.packed_rows;
    const std::size_t shown = chosen ? 0 : std::min(detail.packed_rows, packed.size());
    return {fighter.side, fighter.id, &lane, packed.first(shown), packed.subspan(shown)};
}

// Lanes and rows of statuses each go the same share of the way from their least to their most.
void grow_to_fill(LaneLayout& layout, float room) {
    std::size_t rows = 0;
    for (const LaneSlot& slot : layout.slots) rows += slot.statuses.size();
    const float least = least_height(layout.slots.size(), rows);
    const float most = highest_lane * static_cast<float>(layout.slots.size()) +
                       highest_status * static_cast<float>(rows);
    const float way = most > least ? std::clamp((room - least) / (most - least), 0.0F, 1.0F) : 0;
    layout.lane_height = std::lerp(LaneLayout::lowest_lane, highest_lane, way);
    layout.status_height = std::lerp(LaneLayout::lowest_status, highest_status, way);
    for (LaneSlot& slot : layout.slots)
        slot.top = std::exchange(layout.height, layout.height + layout.height_of(slot));
}

} // namespace

LaneLayout lay_out_lanes(const Timeline& timeline, const LaneTracks& lanes, const LaneFolds& folds,
                         const LaneRoom& room) {
    LaneLayout layout;
    for (const Fighter& fighter : timeline.fighters()) ++layout.members[index(fighter.side)];
    const LaneDetail detail = detail_for(timeline, lanes, folds, layout.members, room);
    const auto in_view = [&](const Fighter& fighter, const Lane& lane) {
        return timeline.fighters().size() <= most_steady_lanes ||
               index(fighter.id) < timeline.header().fighters.size() ||
               (!lane.standing.empty() && lane.standing.front().start <= room.view.end &&
                lane.standing.back().end >= room.view.start);
    };
    for (const Side side : {Side::left, Side::right}) {
        if (layout.members[index(side)] > 1 &&
            folds.sides[index(side)].value_or(detail.folded_sides[index(side)])) {
            layout.slots.emplace_back(side, std::nullopt, &lanes.sides[index(side)]);
            continue;
        }
        for (const Fighter& fighter : timeline.fighters())
            if (const Lane& lane = lanes.fighters[index(fighter.id)];
                fighter.side == side && in_view(fighter, lane))
                layout.slots.push_back(slot_of(fighter, lane, detail, folds));
    }
    grow_to_fill(layout, room.spare);
    return layout;
}

} // namespace rollscope::viewer
