// Sword x Staff: the one-against-one duel.
#pragma once

#include "engine/sim/game.hpp"

namespace rollscope::sxs {

const Game& game();

} // namespace rollscope::sxs
