// A battlefield's ground, from the text in which it is drawn.
#pragma once

#include "engine/formats/terrain.hpp"
#include "engine/grid/cells.hpp"

namespace rollscope::grid {

struct Map {
    Terrain terrain;
    CellSet floor; // can be stood on
    CellSet walls; // block sight

    explicit Map(Terrain drawn = {});

    // A cell for each fighter: its own `cell` if it has one, else the next free start of its side,
    // else the free floor nearest to the middle of its side's edge.
    Checked<std::vector<Cell>> place(std::span<const Value> fighters) const;
};

} // namespace rollscope::grid
