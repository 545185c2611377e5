// What the toy game gets from the frame with no code of its own.
#include "engine/analysis/compare/compare.hpp"
#include "engine/analysis/luck/luck.hpp"
#include "engine/analysis/odds/odds.hpp"
#include "engine/games/registry.hpp"
#include "engine/replay/verify.hpp"
#include "tests/engine/games/invariants.hpp"
#include "tests/support/fights.hpp"
#include "tests/support/made_up.hpp"
#include "tests/toy/brawl.hpp"

namespace rollscope::test {
namespace {

// Unless it is set otherwise, the first punch that lands wins, and Ann swings first.
Scenario tavern(const std::vector<std::string>& settings = {}) {
    register_game(brawl::game());
    return must(parse_scenario(R"(
        format = 2
        game = "brawl"
        fighters = [{ name = "Ann", side = "left", hp = 1, might = 1, aim = "50%" },
                    { name = "Bob", side = "right", hp = 1, might = 1, aim = "50%" }])",
                               "tavern.toml", settings));
}

// Two who last, and who whistle again whenever their pal falls.
const std::vector<std::string> crowd{
    "rules.round_cap=200", "fighters.0.hp=1000",   "fighters.1.hp=1000",  "fighters.0.might=9",
    "fighters.1.might=9",  "fighters.0.pals=1000", "fighters.1.pals=1000"};

double share_meeting(const Scenario& scenario, std::string_view goal) {
    constexpr Seed fights = 20'000; // no standard error is over 0.0036
    const Judge judge{*scenario.matchup,
                      must(Goal::parse(goal, "", *scenario.game, *scenario.matchup))};
    double met = 0;
    for (Seed seed = 1; seed <= fights; ++seed) met += judge.play(seed).met ? 1 : 0;
    return met / fights;
}

TEST_CASE("it plays, and its replay reads back and verifies") {
    const Timeline fight = scripted(tavern(), {{"hit", 0}, {"hit", 1}});
    CHECK(all<event::Miss>(fight).size() == 1);
    CHECK(fight.end()->outcome == Outcome::right);

    const Timeline seeded = play(tavern(crowd), 1);
    const Replay replay = must(parse_replay(must(to_replay(seeded)), "brawl.replay"));
    CHECK(std::ranges::equal(replay.timeline.events(), seeded.events()));
    CHECK_FALSE(must(verify(replay.timeline)).has_value());
}

// Ann wins 1/2 + 1/8 + 1/32 + ... = 2/3. She misses at all in half of the fights.
TEST_CASE("it gets odds, also of a goal on its own counter") {
    const Odds odds = must(analyse(OddsRequest{tavern(), {}, {.fights = 20'000}}));
    CHECK(std::abs(odds.share(Outcome::left).value - 2.0 / 3) < 0.015);
    CHECK(std::abs(share_meeting(tavern(), "misses(Ann) > 0") - 0.5) < 0.015);
}

// With 75% she wins 0.75 / (1 − 0.25 × 0.5) = 6/7, which is 4/21 more.
TEST_CASE("it gets comparisons") {
    const Comparison better = must(
        analyse(CompareRequest{tavern(), tavern({"fighters.0.aim=75%"}), {}, {.fights = 20'000}}));
    CHECK(std::abs(better.difference().value - 4.0 / 21) < 0.015);
}

// A first punch that lands takes her from 2/3 to 1.
TEST_CASE("it gets luck") {
    const Luck luck =
        must(analyse(LuckRequest{.scenario = tavern(), .seed = 1, .forces = {{RollId{0}, 1}}}));
    CHECK(std::abs(luck.swing_of(RollId{0})->change.value - 1.0 / 3) < 0.02);
}

TEST_CASE("its decisions are positions with their options") {
    const Scenario scenario = tavern({"fighters.0.pals=1"});
    GoalTally idle;
    const auto first = scenario.matchup->opening()->next_decision(Dice{1}, idle);
    CHECK(first->options() ==
          std::vector<DecisionOption>{{"punch@1", "Punch Bob"}, {"whistle", "Whistle"}});
    CHECK(first->usual_option(Dice{1}).key == "whistle");
    CHECK(first->apply("whistle", Dice{1}, idle)->scene().fighters.size() == 3);
    const std::array<double, 1> lands{1};
    CHECK(first->apply("punch@1", Dice::resumed(1, lands), idle)->progress().outcome ==
          Outcome::left);
}

TEST_CASE("far more than 32 can arrive, on either side, and each counts for its own") {
    const Scenario scenario = tavern(crowd);
    const Timeline fight = play(scenario, 1);
    const auto arrivals = all<event::Arrival>(fight);
    for (const Side side : {Side::left, Side::right})
        CHECK(std::ranges::count_if(arrivals,
                                    [&](const auto& one) { return one.fighter.side == side; }) > 8);
    CHECK(arrivals.size() > limit::fighters);
    CHECK(fight.end()->outcome != Outcome::unfinished);
    CHECK(fold_drift(scenario, 1) + recorders_differ(scenario, 1) + reused_place(fight) == "");

    // Ann whistles in round 1, and in round 2 she and her pal both punch.
    const Scenario one_pal =
        tavern({"rules.round_cap=2", "fighters.0.pals=1", "fighters.0.aim=0", "fighters.1.aim=0"});
    CHECK(share_meeting(one_pal, "casts(punch, left) == 2 and casts(punch, Ann) == 1") == 1);
}

TEST_CASE("with made-up figures, all recorders end alike and the fold matches the rules") {
    const Scenario model = tavern(crowd);
    for (Seed seed = 1; seed <= 50; ++seed) {
        const Scenario scenario = make_up(model, seed).scenario;
        CHECK(recorders_differ(scenario, seed) + fold_drift(scenario, seed) +
                  broken_decision(scenario, seed) ==
              "");
    }
}

} // namespace
} // namespace rollscope::test
