// Short ways to give orders in an Encounter, and to read what came of them.
#pragma once

#include "tests/engine/games/dq9/encounter.hpp"

namespace rollscope::test::shorthand {

inline constexpr const char* wary = "priorities = ['defend']";

constexpr FighterId ann{0};
constexpr FighterId bob{1};
constexpr FighterId imp{1};                       // against Ann alone
constexpr FighterId imp_of_two{2};                // against Ann and Bob
constexpr const char* slow = "stats.agility = 0"; // a member who acts after the dummies

// The fields of a member who knows these skills and uses one a round, followed by `fields`.
std::string plan(const Texts& skills, std::string_view fields = "");

// A dummy's moves: these, and then only laughs until its twelfth turn.
std::string once(const Texts& skills);

// An encounter with a skill `hex`, which gives one foe the ailment at a chance of 100.
Encounter with_hex(std::string_view ailment);

// As the fight ends.
double stat_of(const Timeline& fight, FighterId id, std::string_view key);
std::int64_t mp_of(const Timeline& fight, FighterId id);
Texts states_of(const Timeline& fight, FighterId id);

Texts misses_of(const Timeline& fight);
Texts turn_order(const Timeline& fight);
int turns_lost(const Timeline& fight, FighterId id);

// The round of each roll of the rule.
Amounts rounds_of(const Timeline& fight, std::string_view rule);

// Of the first pick of the rule.
Amounts weights_of(const Timeline& fight, std::string_view rule);

} // namespace rollscope::test::shorthand
