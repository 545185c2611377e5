// BloodWars: rounds of blows between vampires.
#pragma once

#include "engine/sim/game.hpp"

namespace rollscope::bloodwars {

const Game& game();

} // namespace rollscope::bloodwars
