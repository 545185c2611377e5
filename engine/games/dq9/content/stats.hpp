// Stats, elements, and what can be resisted.
#pragma once

#include "engine/sim/sheet.hpp"

namespace rollscope::dq9 {

constexpr Side party_side = Side::left;
constexpr Side monster_side = Side::right;

constexpr std::size_t most_members = 4;
constexpr std::size_t most_monsters = 8; // standing at once

enum class Stat : std::uint8_t {
    attack,
    defence,
    agility,
    might,
    mending,
    charm,
    deftness,
    hp,
    mp
};

constexpr int highest_level = 99;
constexpr int highest_stat = 999;
constexpr int highest_monster_stat = 65'535; // of attack and defence

inline constexpr auto stat_infos = std::to_array<StatInfo>({
    {"attack", "Attack", highest_monster_stat, 5},
    {"defence", "Defence", highest_monster_stat, 5},
    {"agility", "Agility", highest_stat, 5},
    {"might", "Magical might", highest_stat, 5},
    {"mending", "Magical mending", highest_stat, 5},
    {"charm", "Charm", highest_stat, 5},
    {"deftness", "Deftness", highest_stat, 5},
    {"hp", "Max HP", highest_monster_stat, 5},
    {"mp", "Max MP", highest_monster_stat, 5},
});
// The header lists the stats before HP and MP, which have bars of their own.
constexpr std::size_t shown_stats = index(Stat::hp);
static_assert(index(Stat::mp) == shown_stats + 1 && stat_infos.size() == shown_stats + 2);

using Sheet = SheetOf<Stat, stat_infos>;

enum class Element : std::uint8_t { none, fire, ice, wind, blast, earth, dark, light };
constexpr auto names_of(Element) {
    return names("none", "fire", "ice", "wind", "blast", "earth", "dark", "light");
}

// A Fource has one or two elements, which its level holds as bits.
constexpr int fource_bit(Element element) {
    static_assert(index(Element::none) == 0, "the others have to fit in seven bits");
    return element == Element::none ? 0 : 1 << (index(element) - 1);
}

// What a fighter takes a percentage of: 100 is normal and 0 immune.
enum class Hazard : std::uint8_t {
    sleep,
    paralysis,
    confusion,
    lost_turn,
    dazzle,
    fizzle,
    poison,
    death,
    attack,
    defence,
    agility,
    magic,
    mp_drain
};
constexpr auto names_of(Hazard) {
    return names("sleep", "paralysis", "confusion", "lost_turn", "dazzle", "fizzle", "poison",
                 "death", "attack", "defence", "agility", "magic", "mp_drain");
}

// In points of per cent, from gear, skills, or a monster's sheet.
enum class Bonus : std::uint8_t {
    evasion,
    block,
    critical,
    spell_critical,
    coup,
    blow_reflection,
    spell_reflection,
    instant_death,
    mp_absorption,
    spell_absorption,
    experience
};
constexpr auto names_of(Bonus) {
    return names("evasion", "block", "critical", "spell_critical", "coup", "blow_reflection",
                 "spell_reflection", "instant_death", "mp_absorption", "spell_absorption",
                 "experience");
}

enum class Talent : std::uint8_t {
    desperate_evasion,
    desperate_criticals,
    shield_book,
    wand_mp,
    double_theft,
    either_sex
};
constexpr auto names_of(Talent) {
    return names("desperate-evasion", "desperate-criticals", "shield-book", "wand-mp",
                 "double-theft", "either-sex");
}

// A value for each member of an enum.
template <Named Key, class Item>
struct EnumArray {
    std::array<Item, count_of<Key>> items{};

    constexpr const Item& operator[](Key key) const { return items[index(key)]; }
    constexpr Item& operator[](Key key) { return items[index(key)]; }
    bool operator==(const EnumArray&) const = default;
};

} // namespace rollscope::dq9
