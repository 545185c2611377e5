// The games that Rollscope plays.
#pragma once

#include "engine/sim/game.hpp"

namespace rollscope {

std::span<const Game* const> games();
const Game* find_game(std::string_view key);

} // namespace rollscope
