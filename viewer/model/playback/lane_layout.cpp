#include "viewer/model/playback/lane_layout.hpp"

#include "engine/report/sides.hpp"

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
    bool summon_lanes = false;
    bool named_rows = false;
    std::size_t packed_rows = 0; // of each fighter, at most
};

// It goes by the whole fight and not by the view, so that playing changes nothing. A side that the
// user folded leaves its room to the other, but what the user unfolded folds nothing else.
LaneDetail detail_for(const Timeline& timeline, const LaneTracks& lanes, const LaneFolds& folds,
                      const std::array<std::size_t, 2>& members, const LaneRoom& room) {
    LaneDetail detail{{folds.sides[0] == true, folds.sides[1] == true}};
    std::size_t summon_lanes = 0;
    const auto fits = [&](std::size_t rows, float height) {
        return least_height(summon_lanes + (detail.folded_sides[0] ? 1 : members[0]) +
                                (detail.folded_sides[1] ? 1 : members[1]),
                            rows) <= height;
    };
    const std::size_t larger = members[0] > members[1] ? 0 : 1;
    if (!fits(0, room.most)) {
        detail.folded_sides[larger] = true;
        // Where fighters take turns on the field, most of a side's lanes are empty at any time.
        const auto at_start = std::ranges::count(timeline.header().fighters,
                                                 static_cast<Side>(1 - larger), &Fighter::side);
        const bool has_bench = timeline.header().is_from_another_engine() &&
                               std::cmp_greater(members[1 - larger], 2 * at_start);
        if (has_bench || !fits(0, room.most)) detail.folded_sides[1 - larger] = true;
        return detail;
    }
    const auto rows_by = [&](const auto& count) {
        std::size_t rows = 0;
        for (const Fighter& fighter : timeline.fighters())
            if (is_character(fighter) && !detail.folded_sides[index(fighter.side)])
                rows += count(lanes.fighters[index(fighter.id)]);
        return rows;
    };
    const auto packed_up_to = [&](std::size_t most) {
        return rows_by([&](const Lane& lane) { return std::min(most, lane.packed_rows.size()); });
    };
    for (const auto& [owner, summons] : lanes.summons)
        if (!detail.folded_sides[index(timeline.fighter(owner).side)])
            summon_lanes += summons.firsts.size();
    detail.summon_lanes = fits(packed_up_to(2), room.most);
    if (!detail.summon_lanes) summon_lanes = 0;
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

std::optional<bool> fold_of(const LaneFolds& folds, FighterId id) {
    const auto fold = folds.fighters.find(id);
    return fold == folds.fighters.end() ? std::nullopt : std::optional{fold->second};
}

LaneSlot slot_of(Side side, FighterId id, const Lane& lane, const LaneDetail& detail,
                 std::optional<bool> folded) {
    LaneSlot slot{side, id, &lane, lane.named_rows};
    if (folded.value_or(!detail.named_rows)) {
        const std::span<const StatusRow> packed = lane.packed_rows;
        const std::size_t shown = folded ? 0 : std::min(detail.packed_rows, packed.size());
        slot.statuses = packed.first(shown);
        slot.hidden = packed.subspan(shown);
    }
    slot.foldable = !lane.named_rows.empty();
    slot.folded = slot.statuses.empty();
    return slot;
}

// A summon's statuses show only when they are asked for.
void add_character(LaneLayout& layout, const Fighter& character, const LaneTracks& lanes,
                   const LaneDetail& detail, const LaneFolds& folds) {
    const auto add = [&](FighterId id, std::optional<bool> folded) -> LaneSlot& {
        return layout.slots.emplace_back(
            slot_of(character.side, id, lanes.fighters[index(id)], detail, folded));
    };
    const std::optional<bool> folded = fold_of(folds, character.id);
    LaneSlot& own = add(character.id, folded);
    const auto summons = lanes.summons.find(character.id);
    if (summons == lanes.summons.end()) return;
    own.foldable = true;
    own.folded = folded.value_or(!detail.summon_lanes);
    if (own.folded) {
        own.lane = &summons->second.with_owner;
        return;
    }
    for (const FighterId first : summons->second.firsts)
        add(first, fold_of(folds, first).value_or(true));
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
    for (const Fighter& fighter : timeline.fighters())
        if (is_character(fighter)) ++layout.members[index(fighter.side)];
    const LaneDetail detail = detail_for(timeline, lanes, folds, layout.members, room);
    const auto in_view = [&](const Fighter& fighter, const Lane& lane) {
        return layout.members[0] + layout.members[1] <= most_steady_lanes ||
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
            if (fighter.side == side && is_character(fighter) &&
                in_view(fighter, lanes.fighters[index(fighter.id)]))
                add_character(layout, fighter, lanes, detail, folds);
    }
    grow_to_fill(layout, room.spare);
    return layout;
}

} // namespace rollscope::viewer
