// A fighter's sheet: every stat, its key and label, and the bases of a rank.
#pragma once

#include "engine/base/types.hpp"
#include "engine/sim/derivation.hpp"

#include <algorithm>
#include <array>

namespace rollscope::sxs {

enum class Element : std::uint8_t { wind, water, fire, light, dark, physical };
constexpr auto names_of(Element) {
    return names("wind", "water", "fire", "light", "dark", "physical");
}
constexpr std::size_t magic_elements = 5;

// clang-format off
enum class Stat : std::uint8_t {
    hp, atk, def, spd,
    crit_rate, crit_dmg, crit_res, block_rate, block_efficiency, accuracy, accuracy_flat,
    dmg_boost, dmg_res, pvp_bonus, pvp_res, effect_hit, effect_res,
    healing_boost, healing_received,
    elemental_mastery, physical_mastery, elemental_res, physical_res,
    wind_affinity, water_affinity, fire_affinity, light_affinity, dark_affinity,
    wind_aegis, water_aegis, fire_aegis, light_aegis, dark_aegis,
    crit_rate_flat, crit_res_flat, block_rate_flat,
    def_ignore, def_ignore_flat, dmg_flat, vulnerability_flat, dmg_res_flat,
    crit_dmg_flat, block_flat, vulnerability, final_dmg, final_healing,
    // The rest come from statuses and Charms only.
    blind, dodge, status_dmg_bonus, status_dmg_taken, status_dmg_res,
    technique_bonus, technique_taken, single_hit_bonus, debuffed_bonus, per_debuff_bonus,
    water_taken, doom, hp_damage_cut, head_start, technique_bonus_flat, single_hit_bonus_flat,
};

struct StatInfo {
    std::string_view key;
    std::string_view label;
    Unit unit;
    std::string_view group;
};

constexpr std::array stat_infos = std::to_array<StatInfo>({
    {"hp", "HP", Unit::amount, "Main"},
    {"atk", "ATK", Unit::amount, "Main"},
    {"def", "DEF", Unit::amount, "Main"},
    {"spd", "SPD", Unit::amount, "Main"},
    {"crit_rate", "Crit Rate", Unit::rate, "Critical and block"},
    {"crit_dmg", "Crit DMG", Unit::rate, "Critical and block"},
    {"crit_res", "Crit RES", Unit::rate, "Critical and block"},
    {"block_rate", "Block Rate", Unit::rate, "Critical and block"},
    {"block_efficiency", "Block Efficiency", Unit::rate, "Critical and block"},
    {"accuracy", "Accuracy", Unit::rate, "Critical and block"},
    {"accuracy_flat", "Accuracy rating", Unit::amount, "Critical and block"},
    {"dmg_boost", "DMG Boost", Unit::rate, "Damage and effects"},
    {"dmg_res", "DMG RES", Unit::rate, "Damage and effects"},
    {"pvp_bonus", "PvP Bonus", Unit::rate, "Damage and effects"},
    {"pvp_res", "PvP RES", Unit::rate, "Damage and effects"},
    {"effect_hit", "Effect Hit", Unit::amount, "Damage and effects"},
    {"effect_res", "Effect RES", Unit::amount, "Damage and effects"},
    {"healing_boost", "Healing Boost", Unit::rate, "Damage and effects"},
    {"healing_received", "Healing Received", Unit::rate, "Damage and effects"},
    {"elemental_mastery", "Elemental Mastery", Unit::amount, "Elements"},
    {"physical_mastery", "Physical Mastery", Unit::amount, "Elements"},
    {"elemental_res", "Elemental RES", Unit::amount, "Elements"},
    {"physical_res", "Physical RES", Unit::amount, "Elements"},
    {"wind_affinity", "Wind Affinity", Unit::amount, "Elements"},
    {"water_affinity", "Water Affinity", Unit::amount, "Elements"},
    {"fire_affinity", "Fire Affinity", Unit::amount, "Elements"},
    {"light_affinity", "Light Affinity", Unit::amount, "Elements"},
    {"dark_affinity", "Dark Affinity", Unit::amount, "Elements"},
    {"wind_aegis", "Wind Aegis", Unit::amount, "Elements"},
    {"water_aegis", "Water Aegis", Unit::amount, "Elements"},
    {"fire_aegis", "Fire Aegis", Unit::amount, "Elements"},
    {"light_aegis", "Light Aegis", Unit::amount, "Elements"},
    {"dark_aegis", "Dark Aegis", Unit::amount, "Elements"},
    {"crit_rate_flat", "Crit Rate rating", Unit::amount, "Flat and rare"},
    {"crit_res_flat", "Crit RES rating", Unit::amount, "Flat and rare"},
    {"block_rate_flat", "Block Rate rating", Unit::amount, "Flat and rare"},
    {"def_ignore", "DEF ignored", Unit::rate, "Flat and rare"},
    {"def_ignore_flat", "Flat DEF ignored", Unit::amount, "Flat and rare"},
    {"dmg_flat", "Flat DMG", Unit::amount, "Flat and rare"},
    {"vulnerability_flat", "Flat vulnerability", Unit::amount, "Flat and rare"},
    {"dmg_res_flat", "Flat DMG reduction", Unit::amount, "Flat and rare"},
    {"crit_dmg_flat", "Flat Crit DMG", Unit::amount, "Flat and rare"},
    {"block_flat", "Flat Block value", Unit::amount, "Flat and rare"},
    {"vulnerability", "Vulnerability", Unit::rate, "Flat and rare"},
    {"final_dmg", "Final damage", Unit::rate, "Flat and rare"},
    {"final_healing", "Final healing", Unit::rate, "Flat and rare"},
    {"blind", "Blind chance", Unit::rate, ""},
    {"dodge", "Dodge chance", Unit::rate, ""},
    {"status_dmg_bonus", "Damage dealt", Unit::rate, ""},
    {"status_dmg_taken", "Damage taken", Unit::rate, ""},
    {"status_dmg_res", "Damage reduction", Unit::rate, ""},
    {"technique_bonus", "Technique damage", Unit::rate, ""},
    {"technique_taken", "Technique damage taken", Unit::rate, ""},
    {"single_hit_bonus", "Single-hit Technique damage", Unit::rate, ""},
    {"debuffed_bonus", "Technique damage to a debuffed target", Unit::rate, ""},
    {"per_debuff_bonus", "Technique damage per kind of debuff (up to 3)", Unit::rate, ""},
    {"water_taken", "Water damage taken", Unit::rate, ""},
    {"doom", "Technique damage to shields", Unit::rate, ""},
    {"hp_damage_cut", "Damage to HP prevented", Unit::rate, ""},
    {"head_start", "Head start on opening cooldowns, in turns", Unit::amount, ""},
    {"technique_bonus_flat", "Flat Technique damage", Unit::amount, ""},
    {"single_hit_bonus_flat", "Flat single-hit Technique damage", Unit::amount, ""},
});
// clang-format on

constexpr std::size_t stat_count = stat_infos.size();
constexpr std::size_t written_stats = index(Stat::blind); // those that a scenario can give
static_assert(stat_count == index(Stat::single_hit_bonus_flat) + 1);

constexpr const StatInfo& info(Stat stat) { return stat_infos[index(stat)]; }

constexpr auto names_of(Stat) {
    std::array<std::string_view, stat_count> keys;
    for (std::size_t i = 0; i < stat_count; ++i) keys[i] = stat_infos[i].key;
    return keys;
}

using StatMask = std::uint64_t;
static_assert(stat_count <= 64);
constexpr StatMask bit(Stat stat) { return StatMask{1} << index(stat); }
constexpr StatMask written_mask = (StatMask{1} << written_stats) - 1;

class Sheet {
public:
    double operator[](Stat stat) const { return values_[index(stat)]; }
    double& operator[](Stat stat) { return values_[index(stat)]; }

    // Physical hits use the mean of the five elements.
    double affinity(Element element) const { return of_element(Stat::wind_affinity, element); }
    double aegis(Element element) const { return of_element(Stat::wind_aegis, element); }

    bool operator==(const Sheet&) const = default;

private:
    double of_element(Stat first, Element element) const {
        if (element != Element::physical) return values_[index(first) + index(element)];
        double sum = 0;
        for (std::size_t i = 0; i < magic_elements; ++i) sum += values_[index(first) + i];
        return sum / magic_elements;
    }

    std::array<double, stat_count> values_{};
};

// No modifier takes a stat below this, which keeps every divisor above zero.
constexpr double floor_of(Stat stat) {
    if (stat == Stat::hp || stat == Stat::atk || stat == Stat::spd) return 1;
    return info(stat).unit == Unit::amount && index(stat) < written_stats ? 0 : -10;
}

constexpr double bounded(Stat stat, double value) {
    constexpr double ceiling = 2e9;
    return std::clamp(value, floor_of(stat), ceiling);
}

// What a rank divides ratings and damage by.
struct RankBases {
    double mastery = 1;
    double affinity = 1;
    double rating = 1;
    double effect = 1;
    double first_pvp = 1;
    double second_pvp = 1;
    double speed_scale = 1;
    double balance = 1;
};

// One side of a formula.
struct Combatant {
    const Sheet& sheet;
    const RankBases& bases;

    double operator[](Stat stat) const { return sheet[stat]; }

    // A flat rating becomes a percentage over its owner's own base.
    double rated(Stat rate, Stat flat) const { return sheet[rate] + sheet[flat] / bases.rating; }
    double accuracy() const { return rated(Stat::accuracy, Stat::accuracy_flat); }
    double crit_rate() const { return rated(Stat::crit_rate, Stat::crit_rate_flat); }
    double crit_res() const { return rated(Stat::crit_res, Stat::crit_res_flat); }
    double block_rate() const { return rated(Stat::block_rate, Stat::block_rate_flat); }
};

template <Notes Noted>
using Derived = Derivation<double, Noted>;

} // namespace rollscope::sxs
