// What a scenario's [rules] say.
#pragma once

#include "engine/schema/binding.hpp"

namespace rollscope::dofus {

// What raises a heal: Intelligence and % damage, or Intelligence alone.
enum class HealsUse : std::uint8_t { percent_damage, intelligence };
constexpr auto names_of(HealsUse) { return names("percent-damage", "intelligence"); }

struct Options {
    std::string map;
    std::optional<int> round_cap;
    int wisdom_divisor = 10;
    HealsUse heals = HealsUse::percent_damage;
    double experience = 1'000;

    static const Fields<Options>& fields();
};

} // namespace rollscope::dofus
