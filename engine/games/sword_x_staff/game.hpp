// Sword x Staff: Techniques and Charms on a turn clock.
#pragma once

#include "engine/sim/game.hpp"

namespace rollscope::sxs {

const Game& game();

} // namespace rollscope::sxs

namespace rollscope {
namespace sword_x_staff = sxs; // the registry knows a game by its folder's name
} // namespace rollscope
