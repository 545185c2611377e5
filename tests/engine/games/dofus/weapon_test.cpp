// Weapons, masteries, critical hits and critical failures.
#include "engine/games/dofus/formulas/formulas.hpp"
#include "tests/engine/games/dofus/arena.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::test {
namespace {

Arena wielding(std::string_view weapon) {
    return Arena{}.put(bob, 2, 2).fighter(ann, fmt::format("weapon = '{}'", weapon));
}

Arena with_hammer(int least, int most) {
    return wielding("maul").define(
        "weapons", "maul",
        fmt::format(R"(type = 'hammer', ap = 1, critical = 50, critical_bonus = 5,
            effects = [{{ type = 'damage', element = 'neutral', min = {}, max = {} }}])",
                    least, most));
}

Arena& master(Arena& arena, std::string_view type) {
    return arena
        .spell(ann, "skill", fmt::format("{{ type = 'mastery', weapon = '{}', min = 50 }}", type))
        .casts(ann, "skill", "Ann");
}

long odds_in(const Timeline& fight, std::string_view rule) {
    return std::lround(1 / rolls_of(fight, rule).at(0).chance.value);
}

TEST_CASE("the guide's mastery of 50% makes a hammer of 16-20 one of 24-30, before Strength") {
    Arena arena = with_hammer(16, 20).stats(ann, "strength = 100");
    const Timeline fight = master(arena, "hammer").strikes(ann, "Bob").play(1, {{"amount", 30}});
    CHECK(ranges_rolled(fight) == Texts{"24-30"});
    CHECK(damage_to(fight, bob) == Amounts{60});
    CHECK(calc("dofus.weapon_bound", "bound = 16, skill = 150") == 24);
    CHECK(calc("dofus.weapon_bound", "bound = 20, skill = 150") == 30);
}

TEST_CASE("a mastery does nothing for another type of weapon, nor for a spell") {
    Arena arena = with_hammer(16, 20);
    CHECK(ranges_rolled(master(arena, "sword").strikes(ann, "Bob").play()) == Texts{"16-20"});
    arena = with_hammer(16, 20).spell(ann, "hit", damage(10));
    CHECK(damage_to(master(arena, "hammer").casts(ann, "hit", "Bob").play(), bob) == Amounts{10});
}

TEST_CASE("the critical bonus comes before the mastery, which adds to the class rate") {
    // A Cra has 90% with a hammer: (16 + 5) × 140% = 29.4 and (20 + 5) × 140% = 35.
    Arena arena = with_hammer(16, 20).fighter(ann, "class = 'cra'");
    master(arena, "hammer").strikes(ann, "Bob");
    CHECK(ranges_rolled(arena.play(1, {{"critical", 1}})) == Texts{"29-35"});
}

TEST_CASE("the guide's Bashers deal 10-14, and 20-24 on a critical") {
    Arena arena = wielding("bashers").strikes(ann, "Bob").strikes(ann, "Bob");
    const Timeline fight = arena.play(1, {{"critical", 0}, {"critical", 1}});
    CHECK(ranges_rolled(fight) == Texts{"10-14", "20-24"});
    CHECK_FALSE(all<event::Damage>(fight).at(0).critical);
    CHECK(all<event::Damage>(fight).at(1).critical);
    CHECK(calc("dofus.weapon_bound", "bound = 10, critical_bonus = 10") == 20);
    CHECK(calc("dofus.weapon_bound", "bound = 14, critical_bonus = 10") == 24);
    CHECK(opening_stat(fight, ann, "agility") == 40);
    CHECK(opening_stat(fight, ann, "intelligence") == -10);
}

TEST_CASE("skill scales both ends of a weapon's range, which are never under 1") {
    for (const auto& [skill, plain, critical] :
         {std::tuple{90, "1-6", "5-10"}, {100, "1-7", "6-12"}, {0, "1-1", "1-1"}}) {
        Arena arena = with_hammer(1, 7).fighter(ann, "class = 'novice'");
        arena.define("classes", "novice", fmt::format("look = 'plain', rate = {}", skill));
        arena.strikes(ann, "Bob").strikes(ann, "Bob");
        CHECK(ranges_rolled(arena.play(1, {{"critical", 1}})) == Texts{critical, plain});
    }
    CHECK(calc("dofus.weapon_bound", "bound = 7, skill = 90, critical_bonus = 5") == 10);
    CHECK(calc("dofus.weapon_bound", "bound = 7, skill = 0") == 1);
}

TEST_CASE("a class deals 100% and 95% with its own two weapons, and 90% with the others") {
    for (const auto& [role, range] :
         {std::pair{"xelor", "100-200"}, {"iop", "95-190"}, {"sacrier", "90-180"}}) {
        Arena arena = with_hammer(100, 200).fighter(ann, fmt::format("class = '{}'", role));
        CHECK(ranges_rolled(arena.strikes(ann, "Bob").play()) == Texts{range});
    }
}

TEST_CASE("a fist deals 2-6, and 5-9 on a critical, whatever the class") {
    Arena arena = wielding("fist").fighter(ann, "class = 'iop'").strikes(ann, "Bob");
    CHECK(ranges_rolled(arena.play()) == Texts{"2-6"});
    CHECK(ranges_rolled(arena.play(1, {{"critical", 1}})) == Texts{"5-9"});
}

TEST_CASE("the critical bonus and flat damage count on each line of a weapon") {
    Arena arena = wielding("gobball-hammer").stats(ann, "damage = 100").strikes(ann, "Bob");
    const Timeline fight = arena.play(1, {{"critical", 1}, {"amount", 9}, {"amount", 13}});
    CHECK(ranges_rolled(fight) == Texts{"9-13", "9-13"});
    CHECK(damage_to(fight, bob) == Amounts{109, 113});
}

TEST_CASE("a hammer hits a cross but not its wielder, and a staff the two cells beside") {
    for (const auto& [weapon, behind] :
         {std::pair{"kaiser", Amounts{22}}, {"twiggy-staff", Amounts{}}}) {
        Arena arena = wielding(weapon).add(Side::right, 2, 3).add(Side::right, 3, 2);
        const bool hammer = !behind.empty();
        const Timeline fight = arena.strikes(ann, "Bob").play(1, {{"amount", hammer ? 20.0 : 7.0}});
        CHECK(damage_to(fight, cid) == Amounts{hammer ? 22 : 6}); // Kaiser gives 25 Strength
        CHECK(damage_to(fight, dot) == behind);
        CHECK(damage_to(fight, ann).empty());
    }
}

TEST_CASE("a critical spell has its own values, in the same formula") {
    Arena arena;
    arena.knows(ann, "natural-attack-1").casts(ann, "natural-attack-1", "Bob");
    const Timeline fight = arena.stats(ann, "intelligence = 50").play(1, {{"critical", 1}});
    CHECK(rules_rolled(fight) == Texts{"failure", "critical", "amount"});
    CHECK(damage_to(fight, bob) == Amounts{12});
}

TEST_CASE("the guide's +7 makes 1/50 into 1/43; Agility from 8 helps; 1/2 is the best") {
    for (const auto& [base, bonus, agility, expected] : {std::array{50, 7, 0, 43},
                                                         {50, 7, 7, 43},
                                                         {50, 7, 8, 42},
                                                         {25, 0, 0, 25},
                                                         {25, 10, 0, 15},
                                                         {25, 0, 100, 15},
                                                         {2, 0, 0, 2},
                                                         {50, 10, 0, 40},
                                                         {50, 60, 0, 2},
                                                         {3, 0, 9000, 2},
                                                         {50, 0, -100, 50}}) {
        Arena arena;
        arena.spell(ann, "hit", damage(1), fmt::format("critical = {}", base));
        arena.stats(ann, fmt::format("critical_hits = {}, agility = {}", bonus, agility));
        CHECK(odds_in(arena.casts(ann, "hit", "Bob").play(), "critical") == expected);
        CHECK(calc("dofus.crit_odds", fmt::format("base = {}, bonus = {}, agility = {}", base,
                                                  bonus, agility)) == expected);
    }
}

TEST_CASE("the engine's own logarithm gives the critical odds of the standard one") {
    int differences = 0;
    for (int agility = 0; agility <= 10'000; ++agility) {
        const double standard = std::log(agility + 12);
        const double factor = 2.9901 / dofus::natural_log(agility + 12);
        for (int base = 2; base <= 1000; ++base)
            if (static_cast<int>(base * factor) != static_cast<int>(base * 2.9901 / standard))
                ++differences;
        // The whole formula is slower, so each Agility tries it on one base.
        const int base = 2 + agility % 999;
        if (dofus::critical_odds<Notes::off>(base, 0, agility).value() !=
            std::clamp(static_cast<int>(base * 2.9901 / standard), 2, base))
            ++differences;
    }
    CHECK(differences == 0);
}

TEST_CASE("a penalty makes a critical failure likelier, up to 1 in 2") {
    for (const auto& [penalty, expected] : {std::array{0, 100}, {10, 90}, {200, 2}}) {
        Arena arena;
        arena.spell(ann, "hit", damage(1), "failure = 100").casts(ann, "hit", "Bob");
        arena.stats(ann, fmt::format("critical_failures = {}", penalty));
        CHECK(odds_in(arena.play(), "failure") == expected);
        CHECK(calc("dofus.failure_odds", fmt::format("base = 100, penalty = {}", penalty)) ==
              expected);
    }
}

TEST_CASE("a spell's critical failure spends its AP and nothing else") {
    Arena arena;
    arena.spell(ann, "hit", damage(10), "ap = 2, failure = 100, critical = 50, cooldown = 3");
    arena.casts(ann, "hit", "Bob").casts(ann, "hit", "Bob");
    const Timeline fight = arena.play(1, {{"failure", 1}});
    CHECK(rules_rolled(fight) == Texts{"failure", "failure", "critical", "amount"});
    CHECK(all<event::Miss>(fight).at(0).reason == "critical failure");
    CHECK(damage_to(fight, bob) == Amounts{10});
    CHECK(points_at_end(fight, ann) == Texts{"2/3"});
}

TEST_CASE("the critical failure of a weapon, or of a spell so flagged, ends the turn") {
    Arena arena = wielding("bashers").strikes(ann, "Bob").strikes(ann, "Bob");
    arena.spell(ann, "hit", damage(10), "failure = 100, failure_ends_turn = true");
    arena.casts(ann, "hit", "Bob", 2).casts(ann, "hit", "Bob", 2);
    const Timeline fight = arena.play(2, {{"failure", 1}, {"failure", 1}});
    CHECK(casts_of(fight, ann) == Texts{"weapon:bashers", "hit"});
    CHECK(damage_to(fight, bob).empty());
}

TEST_CASE("a weapon's critical bonus goes to its damage lines alone") {
    CHECK(ranges_rolled(scripted(fault("weapon-critical"), {{"critical", 1}, {"amount", 26}})) ==
          Texts{"26-30", "1-2"});
}

TEST_CASE("neither the critical bonus nor skill touches a weapon's heal, boost, loss or push") {
    Arena arena = wielding("odd").fighter(ann, "class = 'cra'").fighter(bob, "hp = 500");
    arena.define("weapons", "odd", R"(type = 'sword', ap = 1, critical = 2, critical_bonus = 5,
        effects = [{ type = 'heal', min = 10, max = 20 },
                   { type = 'boost', stat = 'wisdom', min = -20, max = -10 },
                   { type = 'remove', points = 'mp', min = 0, max = 2 },
                   { type = 'push', min = 1, max = 3 }])");
    CHECK(ranges_rolled(master(arena, "sword").strikes(ann, "Bob").play(1, {{"critical", 1}})) ==
          Texts{"10-20", "-20--10", "0-2", "1-3"});
}

TEST_CASE("a weapon gives its bonuses, and its life is not doubled for a Sacrier") {
    const Timeline fight = wielding("razielle").fighter(ann, "class = 'sacrier'").play();
    CHECK(fight.fighter(ann).max_hp == 540 + 2 * 460 + 40);
    CHECK(opening_stat(fight, ann, "strength") == 30);
    CHECK(opening_stat(fight, ann, "wisdom") == -10);
    CHECK(wielding("kaiser").play().fighter(ann).max_hp == 1060);
}

TEST_CASE("a character cannot wield a weapon above its level, unless it is unrestricted") {
    Arena arena = wielding("kaiser").fighter(ann, "level = 81");
    CHECK(arena.checked()); // it has no class
    CHECK(refusal(arena.fighter(ann, "class = 'xelor'").checked())
              .contains("Kaiser cannot be wielded at level 81; write level = 82 or more"));
    CHECK(Arena{arena}.fighter(ann, "level = 82").checked());
    CHECK(arena.fighter(ann, "unrestricted = true").checked());
}

TEST_CASE("a file of format 1 keeps a weapon above its fighter's level") {
    const Scenario scenario = must(parse_scenario(R"(format = 1
game = "dofus"
fighters = [{ side = "left", preset = "xelor", level = 20 }, { side = "right", preset = "cra" }])",
                                                  "old.toml"));
    CHECK(scenario.warnings.at(0).kind == "migrated");
}

} // namespace
} // namespace rollscope::test
