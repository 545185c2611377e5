// A fighter's characteristics, and the elements.
#pragma once

#include "engine/sim/sheet.hpp"

namespace rollscope::dofus {

enum class Element : std::uint8_t { neutral, earth, fire, water, air };
constexpr auto names_of(Element) { return names("neutral", "earth", "fire", "water", "air"); }

enum class Points : std::uint8_t { ap, mp };
constexpr auto names_of(Points) { return names("ap", "mp"); }
inline constexpr std::array ap_and_mp{Points::ap, Points::mp};

enum class Stat : std::uint8_t {
    vitality,
    wisdom,
    strength,
    intelligence,
    chance,
    agility,
    ap,
    mp,
    range,
    percent_damage,
    damage,
    heals,
    critical_hits,
    critical_failures,
    ap_removal,
    mp_removal,
    ap_dodge,
    mp_dodge,
    initiative,
    pods,
    prospecting,
    neutral_percent,
    earth_percent,
    fire_percent,
    water_percent,
    air_percent,
    neutral_flat,
    earth_flat,
    fire_flat,
    water_flat,
    air_flat
};

inline constexpr auto stat_infos = std::to_array<StatInfo>({
    {"vitality", "Vitality", 100'000, 10},
    {"wisdom", "Wisdom", 10'000, 10},
    {"strength", "Strength", 10'000, 10},
    {"intelligence", "Intelligence", 10'000, 10},
    {"chance", "Chance", 10'000, 10},
    {"agility", "Agility", 10'000, 10},
    {"ap", "AP", 24},
    {"mp", "MP", 24},
    {"range", "Range", 64},
    {"percent_damage", "% damage", 10'000, 10, true},
    {"damage", "Flat damage", 10'000},
    {"heals", "Heal bonus", 10'000},
    {"critical_hits", "Critical hits", 1'000},
    {"critical_failures", "Critical failures", 1'000},
    {"ap_removal", "AP removal", 1'000},
    {"mp_removal", "MP removal", 1'000},
    {"ap_dodge", "AP dodge", 1'000},
    {"mp_dodge", "MP dodge", 1'000},
    {"initiative", "Initiative", 100'000, 100},
    {"pods", "Pods", 100'000, 100},
    {"prospecting", "Prospecting", 10'000, 10},
    {"neutral_percent", "Neutral resistance %", 1'000, 1, true},
    {"earth_percent", "Earth resistance %", 1'000, 1, true},
    {"fire_percent", "Fire resistance %", 1'000, 1, true},
    {"water_percent", "Water resistance %", 1'000, 1, true},
    {"air_percent", "Air resistance %", 1'000, 1, true},
    {"neutral_flat", "Neutral resistance", 10'000},
    {"earth_flat", "Earth resistance", 10'000},
    {"fire_flat", "Fire resistance", 10'000},
    {"water_flat", "Water resistance", 10'000},
    {"air_flat", "Air resistance", 10'000},
});

constexpr auto names_of(Stat) {
    std::array<std::string_view, stat_infos.size()> keys;
    std::ranges::transform(stat_infos, keys.begin(), &StatInfo::key);
    return keys;
}

using Sheet = SheetOf<Stat, stat_infos>;

constexpr std::string_view label_of(Stat stat) { return stat_infos[index(stat)].label; }

// The stats that bear on AP, or on MP.
struct PointStats {
    Stat count;
    Stat removal;
    Stat dodge;
};

constexpr PointStats stats_of(Points points) {
    return points == Points::ap ? PointStats{Stat::ap, Stat::ap_removal, Stat::ap_dodge}
                                : PointStats{Stat::mp, Stat::mp_removal, Stat::mp_dodge};
}

// The stats that raise an element's damage, and that resist it.
struct ElementStats {
    Stat characteristic;
    Stat percent_resistance;
    Stat flat_resistance;
};

constexpr ElementStats stats_of(Element element) {
    using enum Stat;
    switch (element) {
    case Element::neutral: return {strength, neutral_percent, neutral_flat};
    case Element::earth: return {strength, earth_percent, earth_flat};
    case Element::fire: return {intelligence, fire_percent, fire_flat};
    case Element::water: return {chance, water_percent, water_flat};
    case Element::air: return {agility, air_percent, air_flat};
    }
    std::unreachable();
}

constexpr bool is_characteristic(Stat stat) {
    using enum Stat;
    return is_one_of(stat, vitality, wisdom, strength, intelligence, chance, agility);
}

constexpr bool is_resistance(Stat stat) {
    using enum Stat;
    return is_one_of(stat, neutral_percent, earth_percent, fire_percent, water_percent, air_percent,
                     neutral_flat, earth_flat, fire_flat, water_flat, air_flat);
}

// Wisdom adds to these.
constexpr bool is_removal_or_dodge(Stat stat) {
    using enum Stat;
    return is_one_of(stat, ap_removal, mp_removal, ap_dodge, mp_dodge);
}

// The others count once, as the fight is set up.
constexpr bool can_be_boosted(Stat stat) {
    return !is_one_of(stat, Stat::vitality, Stat::initiative);
}

} // namespace rollscope::dofus
