// The game's own ways to turn an offset and to look for a free cell. y counts down the map.
#pragma once

#include "engine/games/sword_x_staff/content/aiming.hpp"

#include <optional>

namespace rollscope::sxs {

// Aiming to the left mirrors a caster, and to the right undoes it.
constexpr bool mirrored_after(bool before, Cell from, Cell aim) {
    return aim.x == from.x ? before : aim.x < from.x;
}

// The cell at `offset` from a caster who faces `way`. It is mirrored before it is turned.
constexpr Cell cell_from(Cell from, Cell way, bool mirrored, Offset offset) {
    const int right = mirrored ? -offset.right : offset.right;
    return grid::cell_at(from.x + offset.ahead * way.x - right * way.y,
                         from.y + offset.ahead * way.y + right * way.x);
}

// The first cell within `radius` that `wanted` accepts. The game grows each ring from the one
// before, trying down, left, up and right from each of its cells, which comes to this order.
constexpr std::optional<Cell> first_around(Cell centre, int radius, const auto& wanted) {
    std::optional<Cell> found;
    const auto is_it = [&](int right, int down) {
        const Cell cell = grid::cell_at(centre.x + right, centre.y + down);
        if (wanted(cell)) found = cell;
        return found.has_value();
    };
    if (is_it(0, 0)) return found;
    for (int ring = 1; ring <= radius; ++ring) {
        if (is_it(0, ring)) return found;
        for (int aside = 1; aside < ring; ++aside)
            if (is_it(-aside, ring - aside) || is_it(aside, ring - aside)) return found;
        for (int across = -ring; across <= ring; ++across)
            if (is_it(across, grid::magnitude(across) - ring)) return found;
    }
    return found;
}

} // namespace rollscope::sxs
