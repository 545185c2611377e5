// The games that Rollscope plays.
#pragma once

#include "engine/sim/game.hpp"

namespace rollscope {

// A game builds its schema when it is first asked for, which is a good part of a short command.
struct ShippedGame {
    std::string_view key; // the name of its folder, with hyphens
    const Game& (*described)();
};

// CMake writes this function from the list in CMakeLists.txt.
std::vector<ShippedGame> shipped_games();

// For a program with a game of its own, before it starts any thread. The game must outlive its use.
void register_game(const Game& game);

std::vector<const Game*> games();
const Game* find_game(std::string_view key); // builds no other game

// Of the counters that any game declares, each once.
std::vector<std::string_view> counter_keys();

} // namespace rollscope
