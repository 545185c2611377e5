// Counts over one fight or many, in fixed arrays of integers, so that parts add up exactly.
#pragma once

#include "engine/base/types.hpp"

#include <array>

namespace rollscope {

// Who and what gets the credit for a cast, damage or a heal: a position in Matchup::accounts().
enum class Account : std::uint16_t {};

struct Tally {
    static constexpr std::size_t max_rules = 64;
    static constexpr std::size_t max_accounts = 512;
    static constexpr double chance_scale = 0x1p24; // the fixed point of `expected`

    static constexpr int dropped_bits = 53 - 24; // from a Threshold

    struct alignas(32) Rolls {
        std::int64_t count = 0;
        std::int64_t successes = 0;
        std::int64_t expected = 0;
    };

    struct Credits {
        std::int64_t uses = 0;
        Hp damage = 0; // taken off HP and shields; overkill does not count
        Hp healing = 0;
        Hp shielding = 0;
    };

    std::array<std::array<Rolls, max_rules>, 2> rolls{}; // by side, then by rule
    std::array<Credits, max_accounts> credits{};
};

} // namespace rollscope
