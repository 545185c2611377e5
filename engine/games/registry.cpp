#include "engine/games/registry.hpp"

#include "engine/games/bloodwars/game.hpp"
#include "engine/games/dofus/game.hpp"
#include "engine/games/dq9/game.hpp"
#include "engine/games/sword_x_staff/game.hpp"

namespace rollscope {

std::span<const Game* const> games() {
    static const std::array all{
        &sxs::game(),
        &dq9::game(),
        &dofus::game(),
        &bloodwars::game(),
    };
    return all;
}

const Game* find_game(std::string_view key) {
    for (const Game* game : games())
        if (game->key == key) return game;
    return nullptr;
}

} // namespace rollscope
