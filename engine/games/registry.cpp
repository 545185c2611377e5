#include "engine/games/registry.hpp"

namespace rollscope {
namespace {

std::vector<const Game*>& registered() {
    static std::vector<const Game*> all;
    return all;
}

} // namespace

void register_game(const Game& game) {
    if (!find_game(game.key)) registered().push_back(&game);
}

std::vector<const Game*> games() {
    const std::vector<ShippedGame> shipped = shipped_games();
    std::vector<const Game*> all;
    all.reserve(shipped.size() + registered().size());
    for (const ShippedGame& game : shipped) all.push_back(&game.described());
    all.insert(all.end(), registered().begin(), registered().end());
    return all;
}

const Game* find_game(std::string_view key) {
    for (const ShippedGame& game : shipped_games())
        if (game.key == key) return &game.described();
    const auto own = std::ranges::find(registered(), key, &Game::key);
    return own == registered().end() ? nullptr : *own;
}

std::vector<std::string_view> counter_keys() {
    std::vector<std::string_view> keys;
    for (const Game* game : games())
        for (const GameCounter& counter : game->counters)
            if (!std::ranges::contains(keys, counter.key)) keys.push_back(counter.key);
    return keys;
}

} // namespace rollscope
