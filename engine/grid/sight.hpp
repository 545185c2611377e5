// Line of sight: the segment between two cells' centres.
#pragma once

#include "engine/grid/cells.hpp"

namespace rollscope::grid {

// Whether `wanted` accepts a cell whose inside the segment crosses, the two ends aside. A cell
// that it touches at a corner is not crossed. The arithmetic is exact.
constexpr bool any_between(Cell from, Cell to, const auto& wanted) {
    const int across = magnitude(to.x - from.x);
    const int down = magnitude(to.y - from.y);
    const int step_x = sign(to.x - from.x);
    const int step_y = sign(to.y - from.y);
    // How much later the segment meets the next upright edge than the next level one.
    int lag = down - across;
    for (Cell at = from; at != to;) {
        const bool sideways = lag <= 0;
        const bool downward = lag >= 0;
        at = cell_at(at.x + (sideways ? step_x : 0), at.y + (downward ? step_y : 0));
        lag += (sideways ? 2 * down : 0) - (downward ? 2 * across : 0);
        if (at != to && wanted(at)) return true;
    }
    return false;
}

} // namespace rollscope::grid
