// The turn clock, rounds and the round cap.
#include "tests/engine/games/sword_x_staff/duel.hpp"

namespace rollscope::test {
namespace {

TEST_CASE("a turn comes every 100000 over the root of SPD") {
    // √10,000 = 100 and √6,400 = 80, so the intervals are 1,000 and 1,250.
    const auto turns = all<event::Turn>(Duel{}.stats(right, "spd = 6400").play(2));
    REQUIRE(turns.size() == 4);
    CHECK(turns[0] == event::Turn{1, left, 1000});
    CHECK(turns[1] == event::Turn{1, right, 1250});
    CHECK(turns[2] == event::Turn{2, left, 2000});
    CHECK(turns[3] == event::Turn{2, right, 2500});
}

TEST_CASE("four times the SPD acts twice as often") {
    CHECK(turn_order(Duel{}.stats(left, "spd = 40000").play(6)) == "LLRLLRLLRLLR");
}

TEST_CASE("the rank's speed scale multiplies SPD under the root") {
    // √(10,000 × 100) = 1,000
    const auto fight = Duel{}.define("ranks", "plain", "speed_scale = 100").play(1);
    CHECK(all<event::Turn>(fight).at(0).clock == 100);
}

TEST_CASE("a coin settles equal clocks each time") {
    const auto fight =
        Duel{}.stats(right, "spd = 10000").play(3, {{"tie", 1}, {"tie", 0}, {"tie", 1}});
    CHECK(turn_order(fight) == "LRRLLR");
    CHECK(chances_of(fight, "tie") == std::vector{0.5, 0.5, 0.5});
}

TEST_CASE("unequal clocks roll no coin") { CHECK(rules_rolled(Duel{}.play(5)).empty()); }

TEST_CASE("the next interval uses the SPD of the moment") {
    // Four times the SPD in turn 1 alone: 1,000, then + 500, then + 1,000.
    const auto fight = Duel{}
                           .stats(right, "spd = 1")
                           .status("haste", "modifiers = [{ stat = 'spd', share = 3 }]")
                           .support(left, "hurry", "uses = 1",
                                    "{ do = 'apply', on = 'self', status = 'haste', turns = 1 }")
                           .play(2);
    const auto turns = all<event::Turn>(fight);
    CHECK(turns.at(1).clock == 1500);
    CHECK(turns.at(2).clock == 2500);
}

TEST_CASE("a round is two turns, whoever takes them and even if they pass") {
    const auto fight = Duel{}.stats(right, "spd = 1").play(3);
    CHECK(turn_order(fight) == "LLLLLL");
    CHECK(all<event::Round>(fight) == std::vector<event::Round>{{1}, {2}, {3}});
}

TEST_CASE("the round cap is a draw, whoever is ahead") {
    const auto fight = Duel{}.attack(left, "jab").play(25);
    CHECK(damage_to(fight, right).size() == 25);
    CHECK(fight.end()->outcome == Outcome::draw);
    CHECK(fight.end()->reason.contains("round cap"));
}

TEST_CASE("the round cap is 100 unless the scenario sets it") {
    CHECK(last_scene(play(Duel{}.scenario(), 1)).round == 100);
}

TEST_CASE("a kill in the last turn before the cap is a win") {
    const auto fight = Duel{}.stats(left, "hp = 2000").attack(right, "jab").play(2);
    CHECK(*fight.end() == event::End{Outcome::right});
}

TEST_CASE("the outcome names the winner's side, not its place in the file") {
    Duel duel;
    duel.fighter(left, "side = 'right'").fighter(right, "side = 'left'");
    duel.attack(left, "jab").stats(right, "hp = 1000");
    CHECK(duel.play(1).end()->outcome == Outcome::right);
    Result result;
    duel.scenario().matchup->play(1, {&result, 1}, nullptr);
    CHECK(result.hp_share == std::array{0.0, 1.0});
}

} // namespace
} // namespace rollscope::test
