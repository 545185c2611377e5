// Shipped content on round-number sheets, and the figures that its cards come to there.
#pragma once

#include "tests/engine/games/sword_x_staff/duel.hpp"

#include <fmt/format.h>

namespace rollscope::test {

constexpr double champion_atk = 1e6;
constexpr double champion_hp = 1e8;

// The left fighter has `loadout`. A 100% hit deals 1,000,000, which is 1% of either's HP.
inline Duel champion(std::string_view loadout) {
    Duel duel{Shipped::used};
    for (const FighterId who : {left, right}) duel.stats(who, "hp = 100000000, atk = 1000000");
    return duel.fighter(left, loadout);
}

// At skill rank 22 and level 127, by the tier of the class that learns it.
inline double flat_part(double factor, int tier) {
    return factor * 194 / 12 * std::array{9770, 17'857, 22'595, 33'984, 65'911}.at(tier - 1);
}

inline double hit_worth(double coefficient, double factor, int tier) {
    return champion_atk * coefficient + flat_part(factor, tier);
}

inline double heal_worth(double share, double factor, int tier) {
    return champion_hp * share + 50.0 / 3 * flat_part(factor, tier);
}

// At Divine quality the flat part of a buff or a shield is 1.2 / 0.4 times that of rank alone.
inline double flat_shield(double factor, int tier) { return 3 * flat_part(factor, tier) * 50 / 3; }
inline double flat_damage_buff(double factor, int tier) { return 3 * flat_part(factor, tier) / 3; }
inline double flat_stat_buff(double factor, int tier) {
    return 3 * flat_part(factor, tier) * 5 / 6;
}

inline Duel wearing(std::string_view role, std::string_view key) {
    return champion(fmt::format("class = '{}', charms = ['{}']", role, key));
}

// The Technique is ready on turn 1.
inline Duel casting(std::string_view role, std::string_view key) {
    Duel duel = champion(fmt::format("class = '{}', techniques = ['{}']", role, key));
    return duel.define("techniques", key, "zero_initial_cd = true");
}

inline void check_amounts(const Amounts& amounts, const std::vector<double>& expected) {
    REQUIRE(amounts.size() == expected.size());
    for (std::size_t i = 0; i < amounts.size(); ++i)
        CHECK(static_cast<double>(amounts[i]) == near_hp(expected[i]));
}

} // namespace rollscope::test
