// The loss of AP and MP.
#include "tests/engine/games/dofus/arena.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

Arena drain(std::string_view effects) {
    return Arena{}.spell(ann, "drain", effects).casts(ann, "drain", "Bob");
}

Script lost(std::size_t points) { return {points, {"removal", 1}}; }

void check_chances(const Distribution& found, std::vector<double> expected) {
    REQUIRE(found.chances.size() >= expected.size());
    expected.resize(found.chances.size());
    for (std::size_t i = 0; i < expected.size(); ++i)
        CHECK(found.chances[i] == doctest::Approx(expected[i]).epsilon(1e-12));
}

TEST_CASE("the guide's Slow Down has 90% for the first AP and then 83.3%") {
    const Timeline fight = scripted(shipped("dofus-slow-down"), lost(2));
    const auto rolls = rolls_of(fight, "removal");
    REQUIRE(rolls.size() == 2);
    CHECK(rolls[0].chance.value == 0.9);
    CHECK(rolls[1].chance.value == 5.0 / 6);
    CHECK(points_at_start(fight, bob) == Texts{"4/3"});
    const std::string scores = "removal = 100, dodge = 50, total = 6, ";
    CHECK(calc("dofus.removal_chance", scores + "current = 6") == 0.9);
    CHECK(calc("dofus.removal_chance", scores + "current = 5") == 5.0 / 6);
}

TEST_CASE("equal scores give 50% at full points, and only a lost point lowers the next roll") {
    Arena arena;
    arena.knows(ann, "slow-down-6").casts(ann, "slow-down-6", "Bob");
    arena.stats(ann, "wisdom = 200").stats(bob, "wisdom = 200");
    const Timeline fight = arena.play(1, {{"removal", 0}, {"removal", 1}, {"removal", 0}});
    CHECK(permilles_of(fight, "removal") == Amounts{500, 500, 417});
    CHECK(points_at_start(fight, bob) == Texts{"5/3"});
    CHECK(calc("dofus.removal_chance", "removal = 20, dodge = 20, current = 6, total = 6") == 0.5);
}

TEST_CASE("a score is a tenth of Wisdom, rounded down, plus its own bonus alone") {
    Arena arena;
    const Timeline fight = arena.stats(ann, "wisdom = 30, ap_removal = 3").play();
    CHECK(opening_stat(fight, ann, "ap_removal") == 6);
    for (const char* key : {"mp_removal", "ap_dodge", "mp_dodge"})
        CHECK(opening_stat(fight, ann, key) == 3);
    CHECK(calc("dofus.removal_score", "wisdom = 39, bonus = 3") == 6);
}

TEST_CASE("AP and MP each have their own scores, and the Wisdom to a point is a rule") {
    Arena arena = drain(loss(1, "ap") + loss(1, "mp"));
    arena.stats(ann, "wisdom = 109, ap_removal = 2, mp_removal = -2, ap_dodge = 500");
    arena.stats(bob, "ap_dodge = 20, mp_dodge = 40, ap_removal = 500");
    CHECK(permilles_of(arena.play(), "removal") == Amounts{300, 100}); // 12 ÷ 20 and 8 ÷ 40
    arena.rules("wisdom_divisor = 4");
    CHECK(permilles_of(arena.play(), "removal") == Amounts{725, 313}); // 29 ÷ 20 and 25 ÷ 40
}

TEST_CASE("the chance is never under 10%, and a score under 1 counts as 1") {
    CHECK(permilles_of(drain(loss(1, "ap")).stats(bob, "wisdom = 5000").play(), "removal") ==
          Amounts{100});
    CHECK(permilles_of(drain(loss(1, "ap")).stats(bob, "ap_dodge = -9").play(), "removal") ==
          Amounts{500});
}

TEST_CASE("nothing is rolled once the target has no points") {
    const Timeline fight = drain(loss(5, "mp") + loss(1, "mp")).play(1, lost(3));
    CHECK(permilles_of(fight, "removal") == Amounts{500, 333, 167});
    CHECK(points_at_start(fight, bob) == Texts{"6/0"});
    CHECK(calc("dofus.removal_chance", "removal = 9, dodge = 1, current = 0, total = 3") == 0);
}

TEST_CASE("the total counts gear and leaves out buffs") {
    Arena arena = drain(boost(2, "ap") + loss(1, "ap")).stats(bob, "ap = 2");
    CHECK(permilles_of(arena.play(), "removal") == Amounts{625}); // 50% × 10 ÷ 8
}

TEST_CASE("a loss that is dodged in full says so") {
    const Timeline fight = drain(loss(2, "mp")).play();
    CHECK(all<event::Miss>(fight).at(0).reason == "no MP lost");
    CHECK(all<event::Status>(fight).empty());
}

TEST_CASE("a plain loss lasts for the target's next turn, and a lasting one for its turns") {
    for (const auto& [turns, second] : {std::pair{0, "6/3"}, {1, "6/3"}, {2, "6/1"}}) {
        Arena arena = drain(loss(2, "mp", fmt::format("turns = {}", turns)));
        CHECK(points_at_start(arena.play(3, lost(2)), bob) == Texts{"6/1", second, "6/3"});
    }
}

TEST_CASE("a certain loss rolls nothing, whatever the dodge") {
    Arena arena = drain(loss(2, "ap", "certain = true")).stats(bob, "wisdom = 5000");
    const Timeline fight = arena.play();
    CHECK(rules_rolled(fight).empty());
    CHECK(points_at_start(fight, bob) == Texts{"4/3"});
}

TEST_CASE("a turn starts with the total after all effects, even if a loss went under 0") {
    Arena arena = drain(loss(4, "mp", "certain = true, turns = 2") + boost(2, "mp", "turns = 2"));
    CHECK(points_at_start(arena.play(3), bob) == Texts{"6/1", "6/1", "6/3"}); // 3 − 4 + 2
}

TEST_CASE("a steal gives the caster, for this turn, only what was really lost") {
    const Timeline fight = drain(loss(2, "mp", "steal = true")).play(2, lost(1));
    CHECK(points_at_end(fight, ann) == Texts{"5/4", "6/3"});
    CHECK(points_at_start(fight, bob) == Texts{"6/2", "6/3"});
    CHECK(points_at_end(drain(loss(5, "mp", "steal = true, certain = true")).play(), ann) ==
          Texts{"5/6"});
}

TEST_CASE("an effect with a chance is rolled once: Slow Down gives its AP back one time in ten") {
    Arena arena;
    arena.knows(ann, "slow-down").casts(ann, "slow-down", "Bob");
    const Timeline fight = arena.play(2, {{"effect", 1}});
    CHECK(permilles_of(fight, "effect") == Amounts{100});
    CHECK(points_at_end(fight, ann) == Texts{"6/3", "6/3"});
    CHECK(points_at_end(arena.play(), ann) == Texts{"5/3"});
}

TEST_CASE("a loss with a range is rolled before its points are") {
    Arena arena;
    arena.knows(ann, "blindness").casts(ann, "blindness", "Bob");
    CHECK(rules_rolled(arena.play(1, {{"critical", 1}, {"amount", 3}})) ==
          Texts{"failure", "critical", "amount", "removal", "removal", "removal", "amount"});
}

TEST_CASE("spent points count as gone, so a glyph that is entered late takes fewer") {
    for (const auto& [late, chance] : {std::pair{false, 500}, {true, 167}}) {
        Arena arena;
        arena.spell(ann, "aura", glyph("entry", 0, 2, loss(1, "ap"))).casts(ann, "aura", "[6, 2]");
        arena.spell(bob, "hit", damage(1), "ap = 4");
        if (late) arena.casts(bob, "hit", "Ann");
        CHECK(permilles_of(arena.walks(bob, 6, 2).play(), "removal") == Amounts{chance});
    }
}

TEST_CASE("the distribution of the guide's Slow Down is 1%, 24% and 75%") {
    // None: 0.1 × 0.1. One: 0.9 × 1/6 + 0.1 × 0.9. Two: 0.9 × 5/6.
    constexpr auto inputs = "removal = 100, dodge = 50, total = 6, spells = [2]";
    check_chances(calc_distributions("dofus.points_lost", inputs).at(0), {0.01, 0.24, 0.75});
    CHECK(calc("dofus.points_lost", inputs) == doctest::Approx(1.74));
}

TEST_CASE("the order of two losses leaves the total alone, and the first one takes more") {
    // With equal scores and 3 MP a roll has 1/2, then 1/3, then 1/6. Over three rolls:
    // none 1/8; one 1/2 × 4/9 + 1/4 × 2/3 + 1/8 = 37/72; three 1/36; two the remaining 24/72.
    const std::string scores = "removal = 10, dodge = 10, total = 3, ";
    const auto steal_first = calc_distributions("dofus.points_lost", scores + "spells = [1, 2]");
    const auto steal_last = calc_distributions("dofus.points_lost", scores + "spells = [2, 1]");
    for (const auto& all : {steal_first, steal_last})
        check_chances(all.at(0), {9.0 / 72, 37.0 / 72, 24.0 / 72, 2.0 / 72});
    // Two rolls take 0, 1 or 2 with 3/12, 7/12 and 2/12, which leaves the steal
    // 3/12 × 1/2 + 7/12 × 1/3 + 2/12 × 1/6 = 25/72.
    check_chances(steal_first.at(1), {0.5, 0.5});
    check_chances(steal_last.at(1), {3.0 / 12, 7.0 / 12, 2.0 / 12});
    check_chances(steal_last.at(2), {47.0 / 72, 25.0 / 72});
}

TEST_CASE("the distribution starts from the current points, and a certain loss stops at 0") {
    const auto all = calc_distributions("dofus.points_lost", R"(removal = 10, dodge = 10, total = 6,
        current = 3, spells = [1, { points = 3, certain = true }, 2])");
    check_chances(all.at(0), {0, 0, 0, 1});
    check_chances(all.at(1), {0.75, 0.25});
    check_chances(all.at(2), {0, 0, 0.25, 0.75});
    check_chances(all.at(3), {1});
}

TEST_CASE("every course of a fight's removal rolls adds up to the distribution of calc") {
    Arena arena = drain(loss(1, "mp") + loss(2, "mp"));
    arena.stats(ann, "wisdom = 190").stats(bob, "wisdom = 100");
    std::vector<double> chances(4);
    for (int course = 0; course < 8; ++course) {
        Script script;
        for (int roll = 0; roll < 3; ++roll) script.emplace_back("removal", course >> roll & 1);
        double chance = 1;
        std::size_t points = 0;
        for (const auto& roll : rolls_of(arena.play(1, script), "removal")) {
            chance *= roll.succeeded() ? roll.chance.value : 1 - roll.chance.value;
            points += roll.succeeded() ? 1 : 0;
        }
        chances[points] += chance;
    }
    constexpr auto inputs = "removal = 19, dodge = 10, total = 3, spells = [1, 2]";
    check_chances(calc_distributions("dofus.points_lost", inputs).at(0), chances);
}

} // namespace
} // namespace rollscope::test
