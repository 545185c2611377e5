// Where the characters stand as a fight on the grid begins.
#pragma once

#include "engine/games/sword_x_staff/content/written.hpp"
#include "engine/grid/map.hpp"

namespace rollscope::sxs {

// A cell for each fighter: its own, or else the next place of its side.
Checked<std::vector<Cell>> deploy(const grid::Map& map, std::span<const Character> characters);

} // namespace rollscope::sxs
