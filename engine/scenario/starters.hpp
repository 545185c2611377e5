// The commented scenario that each game has to start from.
#pragma once

#include "engine/platform/paths.hpp"
#include "engine/sim/game.hpp"

namespace rollscope {

inline std::filesystem::path starter_file(const Game& game) {
    return (data_dir() / "assets" / "starters" / game.key) += ".toml";
}

} // namespace rollscope
