// The figures of a vampire, which its gear adds to.
#pragma once

#include "engine/sim/sheet.hpp"

namespace rollscope::bloodwars {

enum class Stat : std::uint8_t {
    hp,
    strength,
    agility,
    toughness,
    perception,
    knowledge,
    luck,
    defence,
    damage,
    accuracy,
    attacks,
    critical_chance,
    critical_damage,
    dodge,
    melee_dodge,
    gun_dodge,
    ranged_dodge,
    damage_max
};

inline constexpr auto stat_infos = std::to_array<StatInfo>({
    {"hp", "HP", 1'000'000},
    {"strength", "Strength", 10'000},
    {"agility", "Agility", 10'000},
    {"toughness", "Toughness", 10'000},
    {"perception", "Perception", 10'000},
    {"knowledge", "Knowledge", 10'000},
    {"luck", "Luck", 10'000},
    {"defence", "Defence of items", 10'000},
    {"damage", "Damage bonus", 10'000},
    {"accuracy", "Accuracy", 10'000},
    {"attacks", "Extra attacks", 20},
    {"critical_chance", "Critical chance %", 1'000, 1, true},
    {"critical_damage", "Critical damage %", 1'000, 1, true},
    {"dodge", "Dodge %", 100, 1, true},
    {"melee_dodge", "Melee dodge %", 100, 1, true},
    {"gun_dodge", "Gun dodge %", 100, 1, true},
    {"ranged_dodge", "Ranged dodge %", 100, 1, true},
    {"damage_max", "Bonus to the highest roll", 10'000},
});

using Sheet = SheetOf<Stat, stat_infos>;

// A vampire's own figures, as against the bonuses of its gear.
constexpr bool is_parameter(Stat stat) {
    using enum Stat;
    return is_one_of(stat, hp, strength, agility, toughness, perception, knowledge, luck);
}

// Of a parameter, whatever the gear takes from it.
constexpr int floor_of(Stat stat) { return stat == Stat::hp ? 1 : 0; }

// These count only for the weapon that has them; on armour they count for both weapons.
constexpr bool stays_with_weapon(Stat stat) {
    using enum Stat;
    return is_one_of(stat, damage, damage_max, accuracy, attacks, critical_chance, critical_damage);
}

enum class Family : std::uint8_t { melee, gun, ranged };
constexpr auto names_of(Family) { return names("melee", "gun", "ranged"); }

constexpr Stat dodge_against(Family family) {
    if (family == Family::melee) return Stat::melee_dodge;
    return family == Family::gun ? Stat::gun_dodge : Stat::ranged_dodge;
}

enum class Quality : std::uint8_t {
    plain,
    good,
    perfect,
    legendary,
    legendary_good,
    legendary_perfect,
    epic
};
constexpr auto names_of(Quality) {
    return names("plain", "good", "perfect", "legendary", "legendary-good", "legendary-perfect",
                 "epic");
}

// An epic item counts as one.
constexpr bool is_legendary(Quality quality) {
    return !is_one_of(quality, Quality::plain, Quality::good, Quality::perfect);
}

} // namespace rollscope::bloodwars
