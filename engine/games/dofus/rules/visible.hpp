// The state as a viewer sees it.
#pragma once

#include "engine/games/dofus/setup.hpp"

namespace rollscope::dofus {

HeldStatus shown(const Setup& setup, const Held& held);
event::Battlefield shown(const Setup& setup, const Glyph& glyph);
// All but its statuses.
FighterScene shown(const Setup& setup, const State& state, FighterId id);
Scene scene_of(const Setup& setup, const State& state);

// The floor that a cast covers; nothing for a single cell.
std::vector<Cell> area_cells(const Setup& setup, Area area, Cell from, Cell aim);

} // namespace rollscope::dofus
