// A battlefield's ground, from the text in which it is drawn.
#pragma once

#include "engine/formats/terrain.hpp"
#include "engine/grid/cells.hpp"
#include "engine/sim/setup.hpp"

namespace rollscope::grid {

// A fighter to be placed, and the cell that the scenario gives it, if any.
struct Placement {
    WrittenFighter fighter;
    std::optional<Written<Cell>> cell;
};

struct Map {
    Terrain terrain;
    CellSet floor; // can be stood on
    CellSet walls; // block sight

    explicit Map(Terrain drawn = {});

    // A cell for each fighter: its own `cell` if it has one, else the next free start of its side,
    // else the free floor nearest to the middle of its side's edge.
    Checked<std::vector<Cell>> place(std::span<const Placement> placements) const;
};

} // namespace rollscope::grid
