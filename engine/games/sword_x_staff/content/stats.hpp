// Every stat, with its key, its label and its bounds.
#pragma once

#include "engine/base/types.hpp"
#include "engine/timeline/step.hpp"

#include <algorithm>
#include <array>

namespace rollscope::sxs {

enum class Element : std::uint8_t { wind, water, fire, light, dark, physical };
constexpr auto names_of(Element) {
    return names("wind", "water", "fire", "light", "dark", "physical");
}

// Each but the last is a heading of the sheet. Only statuses and Charms give the granted stats.
enum class StatGroup : std::uint8_t { main, rolls, effects, elements, rare, granted };
constexpr auto names_of(StatGroup) {
    return names("Main", "Critical and block", "Damage and effects", "Elements", "Flat and rare",
                 "");
}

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
    blind, dodge, status_dmg_bonus, status_dmg_taken, status_dmg_res,
    technique_bonus, technique_taken, single_hit_bonus, debuffed_bonus, per_debuff_bonus,
    water_taken, doom, hp_damage_cut, head_start, technique_bonus_flat, single_hit_bonus_flat,
    move, spent_shields,
};

struct StatDescription {
    std::string_view key;
    std::string_view label;
    Unit unit;
    StatGroup group;
};

inline constexpr auto stat_descriptions = std::to_array<StatDescription>({
    {"hp", "HP", Unit::amount, StatGroup::main},
    {"atk", "ATK", Unit::amount, StatGroup::main},
    {"def", "DEF", Unit::amount, StatGroup::main},
    {"spd", "SPD", Unit::amount, StatGroup::main},
    {"crit_rate", "Crit Rate", Unit::rate, StatGroup::rolls},
    {"crit_dmg", "Crit DMG", Unit::rate, StatGroup::rolls},
    {"crit_res", "Crit RES", Unit::rate, StatGroup::rolls},
    {"block_rate", "Block Rate", Unit::rate, StatGroup::rolls},
    {"block_efficiency", "Block Efficiency", Unit::rate, StatGroup::rolls},
    {"accuracy", "Accuracy", Unit::rate, StatGroup::rolls},
    {"accuracy_flat", "Accuracy rating", Unit::amount, StatGroup::rolls},
    {"dmg_boost", "DMG Boost", Unit::rate, StatGroup::effects},
    {"dmg_res", "DMG RES", Unit::rate, StatGroup::effects},
    {"pvp_bonus", "PvP Bonus", Unit::rate, StatGroup::effects},
    {"pvp_res", "PvP RES", Unit::rate, StatGroup::effects},
    {"effect_hit", "Effect Hit", Unit::amount, StatGroup::effects},
    {"effect_res", "Effect RES", Unit::amount, StatGroup::effects},
    {"healing_boost", "Healing Boost", Unit::rate, StatGroup::effects},
    {"healing_received", "Healing Received", Unit::rate, StatGroup::effects},
    {"elemental_mastery", "Elemental Mastery", Unit::amount, StatGroup::elements},
    {"physical_mastery", "Physical Mastery", Unit::amount, StatGroup::elements},
    {"elemental_res", "Elemental RES", Unit::amount, StatGroup::elements},
    {"physical_res", "Physical RES", Unit::amount, StatGroup::elements},
    {"wind_affinity", "Wind Affinity", Unit::amount, StatGroup::elements},
    {"water_affinity", "Water Affinity", Unit::amount, StatGroup::elements},
    {"fire_affinity", "Fire Affinity", Unit::amount, StatGroup::elements},
    {"light_affinity", "Light Affinity", Unit::amount, StatGroup::elements},
    {"dark_affinity", "Dark Affinity", Unit::amount, StatGroup::elements},
    {"wind_aegis", "Wind Aegis", Unit::amount, StatGroup::elements},
    {"water_aegis", "Water Aegis", Unit::amount, StatGroup::elements},
    {"fire_aegis", "Fire Aegis", Unit::amount, StatGroup::elements},
    {"light_aegis", "Light Aegis", Unit::amount, StatGroup::elements},
    {"dark_aegis", "Dark Aegis", Unit::amount, StatGroup::elements},
    {"crit_rate_flat", "Crit Rate rating", Unit::amount, StatGroup::rare},
    {"crit_res_flat", "Crit RES rating", Unit::amount, StatGroup::rare},
    {"block_rate_flat", "Block Rate rating", Unit::amount, StatGroup::rare},
    {"def_ignore", "DEF ignored", Unit::rate, StatGroup::rare},
    {"def_ignore_flat", "Flat DEF ignored", Unit::amount, StatGroup::rare},
    {"dmg_flat", "Flat DMG", Unit::amount, StatGroup::rare},
    {"vulnerability_flat", "Flat vulnerability", Unit::amount, StatGroup::rare},
    {"dmg_res_flat", "Flat DMG reduction", Unit::amount, StatGroup::rare},
    {"crit_dmg_flat", "Flat Crit DMG", Unit::amount, StatGroup::rare},
    {"block_flat", "Flat Block value", Unit::amount, StatGroup::rare},
    {"vulnerability", "Vulnerability", Unit::rate, StatGroup::rare},
    {"final_dmg", "Final damage", Unit::rate, StatGroup::rare},
    {"final_healing", "Final healing", Unit::rate, StatGroup::rare},
    {"blind", "Blind chance", Unit::rate, StatGroup::granted},
    {"dodge", "Dodge chance", Unit::rate, StatGroup::granted},
    {"status_dmg_bonus", "Damage dealt", Unit::rate, StatGroup::granted},
    {"status_dmg_taken", "Damage taken", Unit::rate, StatGroup::granted},
    {"status_dmg_res", "Damage reduction", Unit::rate, StatGroup::granted},
    {"technique_bonus", "Technique damage", Unit::rate, StatGroup::granted},
    {"technique_taken", "Technique damage taken", Unit::rate, StatGroup::granted},
    {"single_hit_bonus", "Single-hit Technique damage", Unit::rate, StatGroup::granted},
    {"debuffed_bonus", "Technique damage to a debuffed target", Unit::rate, StatGroup::granted},
    {"per_debuff_bonus", "Technique damage per kind of debuff (up to 3)", Unit::rate, StatGroup::granted},
    {"water_taken", "Water damage taken", Unit::rate, StatGroup::granted},
    {"doom", "Technique damage to shields", Unit::rate, StatGroup::granted},
    {"hp_damage_cut", "Damage to HP prevented", Unit::rate, StatGroup::granted},
    {"head_start", "Head start on opening cooldowns, in turns", Unit::amount, StatGroup::granted},
    {"technique_bonus_flat", "Flat Technique damage", Unit::amount, StatGroup::granted},
    {"single_hit_bonus_flat", "Flat single-hit Technique damage", Unit::amount, StatGroup::granted},
    {"move", "Cells walked in a turn", Unit::amount, StatGroup::granted},
    {"spent_shields", "Shield points last spent", Unit::amount, StatGroup::granted},
});
// clang-format on

constexpr std::size_t stat_count = stat_descriptions.size();
static_assert(stat_count == index(Stat::spent_shields) + 1);

inline constexpr auto all_stats = [] {
    std::array<Stat, stat_count> stats{};
    for (std::size_t i = 0; i < stat_count; ++i) stats[i] = static_cast<Stat>(i);
    return stats;
}();

constexpr const StatDescription& info(Stat stat) { return stat_descriptions[index(stat)]; }

constexpr auto names_of(Stat) {
    std::array<std::string_view, stat_count> keys;
    for (const Stat stat : all_stats) keys[index(stat)] = info(stat).key;
    return keys;
}

// Whether a scenario can give it.
constexpr bool on_sheet(Stat stat) { return info(stat).group != StatGroup::granted; }

using StatMask = std::uint64_t;
static_assert(stat_count <= 64);
constexpr StatMask bit(Stat stat) { return StatMask{1} << index(stat); }

// No modifier takes a stat below this, which keeps every divisor above zero.
constexpr double floor_of(Stat stat) {
    if (is_one_of(stat, Stat::hp, Stat::atk, Stat::spd)) return 1;
    return info(stat).unit == Unit::amount && on_sheet(stat) ? 0 : -10;
}

constexpr double bounded(Stat stat, double value) {
    constexpr double ceiling = 2e9;
    return std::clamp(value, floor_of(stat), ceiling);
}

struct ElementStats {
    Element element;
    Stat affinity;
    Stat aegis;
};

// Physical has no stats of its own.
inline constexpr auto magic_elements = std::to_array<ElementStats>({
    {Element::wind, Stat::wind_affinity, Stat::wind_aegis},
    {Element::water, Stat::water_affinity, Stat::water_aegis},
    {Element::fire, Stat::fire_affinity, Stat::fire_aegis},
    {Element::light, Stat::light_affinity, Stat::light_aegis},
    {Element::dark, Stat::dark_affinity, Stat::dark_aegis},
});

} // namespace rollscope::sxs
