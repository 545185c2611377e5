// Where a push leads, and how far it gets. What a collision does is up to the game.
#pragma once

#include "engine/grid/occupancy.hpp"
#include "engine/grid/paths.hpp"

namespace rollscope::grid {

// Away from the centre of an attack, or from the attacker for whoever stands on that centre. It is
// {0, 0} for an attacker on its own centre.
constexpr Cell push_direction(Cell attacker, Cell centre, Cell pushed) {
    return direction(pushed == centre ? attacker : centre, pushed);
}

struct Push {
    Path path;
    int cells_blocked = 0; // those that it could not travel
};

// It goes straight on, and stops before the first cell that is taken or is not floor. With a `way`
// of {0, 0} there is no push, so nothing is blocked.
inline Push trace_push(Cell from, Cell way, int cells, const CellSet& floor,
                       const Occupancy& occupancy) {
    Push push;
    if (way == Cell{}) return push;
    for (Cell next = moved(from, way); cells > 0 && floor.has(next) && !occupancy.is_taken(next);
         next = moved(next, way), --cells)
        push.path.push_back(next);
    push.cells_blocked = cells;
    return push;
}

} // namespace rollscope::grid
