#include "engine/games/registry.hpp"

namespace rollscope {
namespace {

std::vector<const Game*>& registry() {
    static std::vector<const Game*> all = shipped_games();
    return all;
}

} // namespace

void register_game(const Game& game) {
    if (!find_game(game.key)) registry().push_back(&game);
}

std::span<const Game* const> games() { return registry(); }

const Game* find_game(std::string_view key) {
    for (const Game* game : games())
        if (game->key == key) return game;
    return nullptr;
}

std::vector<std::string_view> counter_keys() {
    std::vector<std::string_view> keys;
    for (const Game* game : games())
        for (const GameCounter& counter : game->counters)
            if (!std::ranges::contains(keys, counter.key)) keys.push_back(counter.key);
    return keys;
}

} // namespace rollscope
