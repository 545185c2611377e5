// Dofus: teams on a grid, by the rules of version 1.29.
#pragma once

#include "engine/sim/game.hpp"

namespace rollscope::dofus {

const Game& game();

} // namespace rollscope::dofus
