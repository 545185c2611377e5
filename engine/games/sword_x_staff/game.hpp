// Sword x Staff: the one-against-one duel.
#pragma once

#include "engine/sim/game.hpp"

namespace rollscope::sxs {

const Game& game();

} // namespace rollscope::sxs

namespace rollscope {
namespace sword_x_staff = sxs; // the registry knows a game by its folder's name
} // namespace rollscope
