// The course of a fight on the grid: openers, rounds with companions, its end and the cap.
#include "tests/engine/games/sword_x_staff/skirmish.hpp"

namespace rollscope::test {
namespace {

// The left fighter calls one pup, on its first turn, to the cell ahead of it. Its interval is 1,826
// to the characters' 1,000.
Skirmish with_a_pup(std::string_view fields = "") {
    Skirmish skirmish{{10, 14}, {10, 10}};
    skirmish
        .define("summons", "pup", "cells = [{ ahead = 1 }], hp = 1, atk = 1, def = 0, spd = 0.3")
        .define("summons", "pup", fields)
        .support(left, "call", "uses = 1", "{ do = 'summon', unit = 'pup' }");
    return skirmish;
}

TEST_CASE("a companion's turns do not count toward a round") {
    Skirmish skirmish = with_a_pup();
    const auto fight = play_checked(skirmish, 3);
    CHECK(arrivals(fight).at(0).cell == Cell{10, 13});
    CHECK(turns_by_round(fight) == Texts{"021", "01", "201"});
    Skirmish slow_to_start = with_a_pup("acts_at_once = false");
    CHECK(turns_by_round(play_checked(slow_to_start, 3)) == Texts{"01", "01", "201"});
}

TEST_CASE("a summon that acts at once follows its caster even if another is due") {
    Skirmish skirmish = with_a_pup();
    const auto fight = play_checked(skirmish.stats(right, "spd = 10000"), 1, {{"tie", 1}});
    CHECK(turns_by_round(fight) == Texts{"021"});
    CHECK(rolls_of(fight, "tie").size() == 1);
}

TEST_CASE("a companion whose cell is taken finds another alike on both sides") {
    Skirmish skirmish = with_a_pup("cells = [{ ahead = 4 }], acts_at_once = false");
    const auto pups = arrivals(play_checked(skirmish.fighter(right, "techniques = ['call']"), 1));
    CHECK(pups.at(0).cell == Cell{10, 11});
    CHECK(pups.at(1).cell == Cell{10, 13});
}

TEST_CASE("a side whose characters have fallen has lost, whatever else stands") {
    Skirmish skirmish = with_a_pup();
    const auto fight = play_checked(
        skirmish.bolt(right, "bolt", 5).wounded(left, 0.5).stats(left, "hp = 1000"), 3);
    CHECK(all<event::Defeat>(fight) == std::vector<event::Defeat>{{left}});
    CHECK(last_scene(fight)[third].presence == Presence::standing);
    CHECK(fight.end()->outcome == Outcome::right);
}

TEST_CASE("the side that fell first has lost, even if its last blow is still on its way") {
    Skirmish skirmish{{10, 14}, {10, 13}};
    skirmish.attack(left, "jab").stats(right, "hp = 1000").holds(left, "last-gasp", R"(
        spent_by = 'use', modifiers = [{ stat = 'dmg_boost', add = 1, when = ['technique'] }],
        triggers = [{ on = 'ended', effects = [{ do = 'perish' }] }])");
    const auto fight = play_checked(skirmish, 1);
    CHECK(all<event::Defeat>(fight).at(0).target == left);
    CHECK(fight.end()->outcome == Outcome::right);
}

TEST_CASE("a summon's status outlasts it, while other summons come and go") {
    Skirmish skirmish = with_a_pup("life = 1, techniques = ['bite']");
    skirmish.define("techniques", "call", "uses = 0").status("rabies", R"(kind = 'debuff',
        reapply = 'refuse', triggers = [{ on = 'ended', effects = [{ do = 'strike', coefficient = 1 }] }])");
    skirmish.define("companion_techniques", "bite", R"(hits = [{ at = [0], effects = [
        { do = 'apply', status = 'rabies', turns = 3 }] }])");
    skirmish.when(left, "pack", "on = 'status-ended'", "");
    const auto fight = play_checked(skirmish, 40);
    CHECK(arrivals(fight).size() == 40);
    CHECK(blows_of(fight, "bite").at(0) == "2>1");
    CHECK(blows_of(fight, "bite").at(1) == "5>1");
}

TEST_CASE("at the cap more characters standing win, then the higher mean share of HP") {
    const auto outcome_of = [](Duel& duel) {
        const auto fight = play_checked(duel.rules("at_cap = 'standing'"), 1);
        CHECK(fight.end()->reason == "the round cap was reached");
        return fight.end()->outcome;
    };
    Skirmish skirmish{{10, 14}, {10, 10}};
    CHECK(outcome_of(skirmish) == Outcome::draw);
    CHECK(outcome_of(skirmish.wounded(left, 0.5)) == Outcome::right);
    CHECK(outcome_of(skirmish.join(Side::left, {0, 0}).wounded(third, 0.5)) == Outcome::left);
    // A mean of 50% against one of 62.5%, and then against one of 37.5%.
    CHECK(outcome_of(skirmish.join(Side::right, {1, 0}).wounded(fourth, 0.25)) == Outcome::right);
    CHECK(outcome_of(skirmish.wounded(right, 0.5)) == Outcome::left);
    CHECK(play_checked(skirmish.rules("at_cap = 'draw'"), 1).end()->outcome == Outcome::draw);

    Skirmish with_a_summon = with_a_pup();
    CHECK(outcome_of(with_a_summon) == Outcome::draw);
}

TEST_CASE("an opener with no target is not cast and costs nothing, and nobody walks for one") {
    Skirmish skirmish{{10, 14}, {10, 10}};
    skirmish.attack(left, "near", "before_battle = true, zero_initial_cd = true, cooldown = 5")
        .attack(left, "far",
                "before_battle = true, cooldown = 5, aim = { at = 'unit', range = 4 }");
    const auto fight = play_checked(skirmish, 2);
    CHECK(turns_of(fight, "far") == Turns{0});
    CHECK(turns_of(fight, "near") == Turns{1});
    CHECK(indices_of<event::Move>(fight).at(0) > indices_of<event::Turn>(fight).at(0));
}

TEST_CASE("an opener can end the fight") {
    Skirmish skirmish{{10, 14}, {10, 13}};
    skirmish.attack(left, "jab", "before_battle = true")
        .attack(right, "poke", "before_battle = true");
    const auto fight = play_checked(skirmish.stats(right, "hp = 1000"), 1);
    CHECK(action_keys(fight) == Texts{"jab"});
    CHECK(fight.end()->outcome == Outcome::left);
}

} // namespace
} // namespace rollscope::test
