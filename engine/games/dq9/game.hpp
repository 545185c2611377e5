// Dragon Quest IX: a party of up to four against up to eight monsters.
#pragma once

#include "engine/sim/game.hpp"

namespace rollscope::dq9 {

const Game& game();

} // namespace rollscope::dq9
