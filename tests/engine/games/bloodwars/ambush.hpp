// A fight with round numbers, changed by settings, and ways to read its timeline.
#pragma once

#include "engine/formats/toml.hpp"
#include "engine/games/bloodwars/game.hpp"
#include "engine/schema/checker.hpp"
#include "tests/support/reading.hpp"

#include <fmt/format.h>

namespace rollscope::test {

// Ann and Bob have 1,000 HP, no parameter, and one weapon each that always rolls 100. The fight has
// one round. Each of `ann`, `bob` and `rules` is the inside of a TOML inline table.
struct Ambush {
    std::string ann;
    std::string bob;
    std::string rules;
    std::string cid; // a third fighter, on Bob's side, if it is not empty

    Checked<Scenario> checked() const {
        Value written = table(R"(format = 2, game = 'bloodwars', rules.round_cap = 1,
            content.weapons = {
                club = { name = 'Club', class = 'one-handed-melee', min = 100, max = 100 },
                pistol = { name = 'Pistol', class = 'one-handed-gun', min = 100, max = 100 },
                sling = { name = 'Sling', class = 'light-ranged', min = 100, max = 100 },
                warped = { name = 'Warped', class = 'light-ranged', min = 2, max = 1 } })");
        written.slot("rules").overlay(table(rules));
        const auto add = [&](const char* name, Side side, std::string_view fields) {
            Value fighter = table("weapons = ['club'], stats.hp = 1000");
            fighter.set("name", name).set("side", side).overlay(table(fields));
            written.slot("fighters").as_list().push_back(std::move(fighter));
        };
        add("Ann", Side::left, ann);
        add("Bob", Side::right, bob);
        if (!cid.empty()) add("Cid", Side::right, cid);
        return resolve(std::move(written));
    }

    // Left to itself, Ann wins every initiative and every blow misses.
    Timeline play(Script script = {}) const { return scripted(must(checked()), std::move(script)); }
};

inline Amounts damage_dealt(const Timeline& timeline) {
    Amounts found;
    for (const auto& damage : all<event::Damage>(timeline)) found.push_back(damage.amount);
    return found;
}

// Of the first roll of the rule, in points.
inline doctest::Approx chance_of(const Timeline& timeline, std::string_view rule) {
    return doctest::Approx(rolls_of(timeline, rule).at(0).chance.value * 100).epsilon(1e-12);
}

} // namespace rollscope::test
