// Snippets of TOML, formulas, and ways to read a timeline, for the tests of any game.
#pragma once

#include "tests/support/fights.hpp"

namespace rollscope::test {

using Amounts = std::vector<Hp>;
using Texts = std::vector<std::string>;

// A snippet is the inside of a TOML inline table.
Value table(std::string_view fields);

// `inputs` is a snippet.
double calc(std::string_view formula, std::string_view inputs);
std::vector<Distribution> calc_distributions(std::string_view formula, std::string_view inputs);

Amounts damage_to(const Timeline& timeline, FighterId target);
Amounts heals_to(const Timeline& timeline, FighterId target);
Amounts permilles_of(const Timeline& timeline, std::string_view rule); // each roll's chance
Texts rules_rolled(const Timeline& timeline);
Texts casts_of(const Timeline& timeline, FighterId who);
std::vector<event::Decision> decisions_of(const Timeline& timeline, FighterId who);
Scene last_scene(const Timeline& timeline);

} // namespace rollscope::test

template <>
struct doctest::StringMaker<rollscope::test::Amounts> {
    static String convert(const rollscope::test::Amounts& amounts);
};

template <>
struct doctest::StringMaker<rollscope::test::Texts> {
    static String convert(const rollscope::test::Texts& texts);
};
