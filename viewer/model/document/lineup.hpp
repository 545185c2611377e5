// Edits to who fights and where. Like those of edit.hpp, each gives a whole new scenario.
#pragma once

#include "engine/formats/terrain.hpp"
#include "engine/scenario/edit.hpp"

namespace rollscope::viewer {

// The new fighter is the last.
Checked<Scenario> with_fighter(const Scenario& scenario, Side side, const std::string& preset);
Checked<Scenario> without_fighter(const Scenario& scenario, std::size_t fighter);

// The field of the rules that holds the map, in a game that has one.
const Field* map_field(const Game& game);

// Two fighters swap if the cell is taken. Everyone else stays put, so those who were placed
// automatically get their present cells written down.
Checked<Scenario> with_fighter_on(const Scenario& scenario, std::size_t fighter, Cell cell);
Checked<Scenario> with_map(const Scenario& scenario, const Terrain& map);

} // namespace rollscope::viewer
