// The games that Rollscope plays.
#pragma once

#include "engine/sim/game.hpp"

namespace rollscope {

// CMake writes this function from the list in CMakeLists.txt.
std::vector<const Game*> shipped_games();

// For a program with a game of its own, before it starts any thread. The game must outlive its use.
void register_game(const Game& game);

std::span<const Game* const> games();
const Game* find_game(std::string_view key);

// Of the counters that any game declares, each once.
std::vector<std::string_view> counter_keys();

} // namespace rollscope
