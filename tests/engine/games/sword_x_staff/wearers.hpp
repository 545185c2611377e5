// A shipped Charm or Fantomon on the grid, among fighters with a champion's round numbers.
#pragma once

#include "tests/engine/games/sword_x_staff/casters.hpp"

namespace rollscope::test {

// The left fighter wears it on `caster_cell`. Ids go as in `champions_among`.
inline Skirmish wearing_among(std::string_view role, std::string_view key, const Cells& foes,
                              const Cells& allies = {}) {
    Skirmish fight = champions_among(foes, allies);
    fight.fighter(left, fmt::format("class = '{}', charms = ['{}']", role, key));
    return fight;
}

// The same with a young Fantomon, which has 50,000,000 HP and 500,000 ATK.
inline Skirmish raising(std::string_view key, const Cells& foes, const Cells& allies = {}) {
    Skirmish fight = champions_among(foes, allies);
    fight.fighter(left, fmt::format("fantomon = '{}'", key));
    return fight;
}

// The same with an adult, which comes on its owner's first turn and acts just before its second.
inline Skirmish fielding(std::string_view key, const Cells& foes, const Cells& allies = {}) {
    Skirmish fight = champions_among(foes, allies);
    fight.fighter(left, fmt::format("fantomon = {{ kind = '{}', adult = true, gauge_bonus = 999, "
                                    "stats.spd = 10001 }}",
                                    key));
    return fight;
}

// A Technique of one hit for each of `coefficients`, in which 1 is 1% of a champion's HP.
inline void pound(Duel& duel, FighterId who, std::initializer_list<double> coefficients,
                  std::string_view fields = "") {
    std::string hits;
    for (const double coefficient : coefficients)
        hits += fmt::format("{{ at = [0.5], coefficient = {} }}, ", coefficient);
    duel.technique(who, fmt::format("pound-{}", index(who)),
                   fmt::format("hits = [{}]{}{}", hits, fields.empty() ? "" : ", ", fields));
}

// The fighter has a shipped status from before the battle on.
inline void give(Duel& duel, FighterId who, std::string_view status, int stacks = 1) {
    duel.when(
        who, fmt::format("gives-{}-{}", status, index(who)), "on = 'battle-start'",
        fmt::format("{{ do = 'apply', on = 'self', status = '{}', stacks = {} }}", status, stacks));
}

inline double last_stat(const Timeline& timeline, FighterId who, std::string_view key) {
    const auto& stats = timeline.header().stats;
    const auto found = std::ranges::find(stats, key, &StatEntry::key);
    return last_scene(timeline)[who].stats.at(found - stats.begin()).value;
}

} // namespace rollscope::test
