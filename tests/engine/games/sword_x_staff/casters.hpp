// A shipped Technique on the grid, among fighters with a champion's round numbers.
#pragma once

#include "tests/engine/games/sword_x_staff/champion.hpp"
#include "tests/engine/games/sword_x_staff/skirmish.hpp"

namespace rollscope::test {

constexpr Cell caster_cell{10, 10};

// The left fighter stands on `caster_cell`, and the right one on the first of `foes`. The other
// foes come next in the order of ids, and then the allies.
inline Skirmish champions_among(const Cells& foes, const Cells& allies = {}) {
    Skirmish fight{caster_cell, foes.at(0), Shipped::used};
    for (const Cell cell : std::span{foes}.subspan(1)) fight.join(Side::right, cell);
    for (const Cell cell : allies) fight.join(Side::left, cell);
    for (std::size_t id = 0; id <= foes.size() + allies.size(); ++id)
        fight.stats(static_cast<FighterId>(id), "hp = 100000000, atk = 1000000");
    return fight;
}

// The left fighter casts it on turn 1.
inline Skirmish casting_among(std::string_view role, std::string_view key, const Cells& foes,
                              const Cells& allies = {}) {
    Skirmish fight = champions_among(foes, allies);
    fight.fighter(left, fmt::format("class = '{}', techniques = ['{}']", role, key))
        .define("techniques", key, "zero_initial_cd = true");
    return fight;
}

// The fighter begins the fight without that share of its HP.
inline void wound(Duel& duel, FighterId who, double share) {
    duel.when(who, fmt::format("wounds-{}", index(who)), "on = 'battle-start'",
              fmt::format("{{ do = 'pay', share = {} }}", share));
}

// The aims of attacks that need no walk.
constexpr std::string_view from_afar = "aim = { at = 'unit', range = 20 }";
constexpr std::string_view all_around = "aim = 'self', area = { shape = 'square', size = 20 }";

} // namespace rollscope::test
