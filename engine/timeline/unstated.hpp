// What stands in a timeline for two things that another engine's log need not have.
#pragma once

#include "engine/timeline/header.hpp"

namespace rollscope {

// The actor of a roll that is no fighter's, such as the weather's. No other field holds it.
constexpr auto no_fighter = static_cast<FighterId>(limit::fighter_ids);

constexpr Seed no_seed = limit::seed + 1;

inline std::optional<Seed> seed_of(const Header& header) {
    return header.seed == no_seed ? std::nullopt : std::optional{header.seed};
}

} // namespace rollscope
