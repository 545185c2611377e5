// The win chance through a fight, and the swing of each roll.
#include "engine/analysis/luck/play_outs.hpp"
#include "engine/analysis/odds/odds.hpp"
#include "engine/report/luck_report.hpp"
#include "tests/engine/analysis/paper.hpp"

using namespace rollscope;
using namespace rollscope::test;
using doctest::Approx;

namespace {

constexpr std::int64_t many_play_outs = 20'000;

// The first seed in which Bob strikes first and misses, and Ann then hits.
Timeline comeback(const Scenario& scenario) {
    for (Seed seed = 1;; ++seed) {
        Timeline fight = play(scenario, seed);
        if (fight.end()->outcome == Outcome::left && rolls_of(fight, "hit").size() == 2)
            return fight;
    }
}

LuckRequest luck_of(const Scenario& scenario, const Timeline& fight, std::int64_t play_outs,
                    const Goal& goal = {}) {
    return {scenario, goal, fight.header().seed, fight.header().forces, play_outs};
}

// Twice the 95% margin is about four standard errors.
void check_swing(const Luck& luck, const event::Roll& roll, double exact) {
    const Swing* swing = luck.swing_of(roll.id);
    REQUIRE(swing);
    CHECK(swing->change.margin() < 0.005);
    CHECK(std::abs(swing->change.value - exact) <= 2 * swing->change.margin());
}

} // namespace

TEST_CASE("the interval for pairs has the values of its formula") {
    // 30 gained and 10 lost in 98: (31 − 11)/100 ± 1.96 √((0.42 − 0.2²)/100) = 0.2 ± 0.12082.
    const Change change = Pairs{.count = 98, .before = 40, .gained = 30, .lost = 10}.change();
    CHECK(change.value == Approx(20.0 / 98));
    CHECK(change.low == Approx(0.07918).epsilon(1e-4));
    CHECK(change.high == Approx(0.32082).epsilon(1e-4));
    CHECK(change.times(-2).low == Approx(-0.64164).epsilon(1e-4));
}

TEST_CASE("the curve starts at the batch odds and ends at 0 or 1, in every game") {
    for (const std::string_view name : one_of_each_game) {
        CAPTURE(name);
        const Scenario scenario = shipped(std::string{name});
        const Timeline fight = play(scenario, 2);
        const Luck luck = must(analyse(LuckRequest{scenario, {}, 2, {}, 400, LuckDepth::curve}));
        REQUIRE(luck.finished);
        CHECK(luck.curve.size() >= all<event::Action>(fight).size() + 1);
        CHECK(std::ranges::is_sorted(luck.curve, {}, &CurvePoint::event));
        check_share(luck.curve.front().chance().value,
                    odds_of(scenario, {.fights = 10'000}).goal_share().value, 380);
        const Share last = luck.curve.back().chance();
        CHECK(last.value == (fight.end()->outcome == Outcome::left ? 1 : 0));
        CHECK(last.margin() == 0);
    }
}

TEST_CASE("the curve and the swings of a tiny fight have the values worked out on paper") {
    const Scenario scenario = one_blow_each();
    const Timeline fight = comeback(scenario);
    const Luck luck = must(analyse(luck_of(scenario, fight, many_play_outs)));
    REQUIRE(luck.curve.size() == 3);
    check_share(luck.curve[0].chance().value, 0.455, many_play_outs);
    check_share(luck.curve[0].share(Outcome::draw), 0.09, many_play_outs);
    check_share(luck.curve[1].chance().value, 0.7, many_play_outs);
    CHECK(luck.curve[1].share(Outcome::right) == 0);
    CHECK(luck.curve[2].chance().value == 1);

    // With Bob first Ann has 0.3 × 0.7 = 0.21; after his miss 0.7; after her hit 1.
    const event::Roll initiative = rolls_of(fight, "initiative").front();
    const auto hits = rolls_of(fight, "hit");
    check_swing(luck, initiative, 0.21 - 0.455);
    check_swing(luck, hits[0], 0.7 - 0.21);
    check_swing(luck, hits[1], 1 - 0.7);

    REQUIRE(luck.turning_points == 3);
    CHECK(luck.swings[0].roll == hits[0].id);
    CHECK(luck.swings[1].roll == hits[1].id);
    CHECK(luck.swings[2].roll == initiative.id);
    CHECK(luck.swings[2].confirmed);
    const std::string sentence = sentence_of(fight, luck, {}, luck.swings[0]);
    CHECK(sentence.starts_with(fmt::format("Roll {}, ", index(hits[0].id))));
    const auto points = sentence.substr(sentence.find("(30%): +") + 8);
    CHECK(std::lround(std::stod(points)) == 49);
    CHECK(points.ends_with(" points for Ann."));
}

TEST_CASE("a goal takes the place of a left win, and its counts run from the fight's start") {
    const Scenario scenario = one_blow_each();
    const Timeline fight = comeback(scenario);
    // There is a second blow when the first misses.
    const Luck luck = must(
        analyse(luck_of(scenario, fight, many_play_outs, goal_of(scenario, "rolls(hit) == 2"))));
    check_share(luck.curve[0].chance().value, 0.3, many_play_outs);
    CHECK(luck.curve[1].chance().value == 1);
    check_swing(luck, rolls_of(fight, "hit")[0], 0.7);
    CHECK(luck.turning_points == 1);
}

TEST_CASE("noise is no turning point") {
    // Neither can fall in one round, so no roll matters.
    const Scenario scenario = must(Ambush{}.checked());
    const Luck luck = must(analyse(luck_of(scenario, play(scenario, 1), 50)));
    CHECK_FALSE(luck.swings.empty());
    CHECK(luck.turning_points == 0);
    for (const Swing& swing : luck.swings) CHECK_FALSE(swing.change.told_from_zero());
}

TEST_CASE("play-outs never use dice that a fight can have") {
    CHECK(fresh_seed(Stream::curve, 0) > limit::seed);
    CHECK(fresh_seed(Stream::screening, 0) > fresh_seed(Stream::curve, most_fights));
}

TEST_CASE("a branch's curve follows the branch") {
    const Scenario scenario = one_blow_each();
    const Timeline fight = comeback(scenario);
    const Timeline other = must(branch(scenario, fight, Force{rolls_of(fight, "hit")[0].id, 1}));
    const Luck luck = must(analyse(luck_of(scenario, other, many_play_outs)));
    REQUIRE(luck.curve.size() == 2);
    CHECK(luck.curve[1].share(Outcome::right) == 1);
    check_swing(luck, rolls_of(other, "hit")[0], 0 - 0.21);
}

TEST_CASE("luck is the same on any number of threads, and comes coarse first") {
    const Scenario scenario = shipped("sxs-duel");
    const Timeline fight = play(scenario, 3);
    std::vector<std::int64_t> passes;
    const LuckRequest request = luck_of(scenario, fight, 60);
    const Luck alone = must(analyse(request, {.threads = 1}, [&](const Luck& so_far) {
        passes.push_back(so_far.curve[0].play_outs);
    }));
    CHECK(alone == must(analyse(request, {.threads = 5})));
    CHECK(passes.front() < 60);
    CHECK(passes.back() == 60);
}

TEST_CASE("stopped work gives its last whole pass") {
    const Scenario scenario = shipped("sxs-duel");
    std::stop_source source;
    const Luck luck =
        must(analyse(LuckRequest{.scenario = scenario, .seed = 3}, {.stop = source.get_token()},
                     [&](const Luck&) { source.request_stop(); }));
    CHECK_FALSE(luck.finished);
    REQUIRE_FALSE(luck.curve.empty());
    CHECK(luck.curve.front().play_outs == luck.curve.back().play_outs);
    CHECK(luck.turning_points == 0);
}

TEST_CASE("each side's successes stand against the sum of their chances") {
    const Timeline fight = comeback(one_blow_each());
    std::vector<Fortune> rows = fortunes_of(fight);
    std::erase_if(rows, [](const Fortune& row) { return row.rule->key != "hit"; });
    REQUIRE(rows.size() == 2);
    for (const Fortune& row : rows) {
        CHECK(row.rolls == 1);
        CHECK(row.expected == Approx(0.7));
        CHECK(row.successes == (row.side == Side::left ? 1 : 0));
    }
}

// A search with many more play-outs finds four swings of 7 to 8.7 points.
TEST_CASE("in a long duel the search goes on until it has the large swings") {
    const Scenario scenario = shipped(fault_file("long-duel"));
    const Luck luck = must(
        analyse(LuckRequest{.scenario = scenario, .play_outs = play_outs_for(play(scenario, 1))}));
    REQUIRE(luck.turning_points >= 4);
    for (const Swing& swing : std::span{luck.swings}.first(4)) CHECK(swing.change.value > 0.06);
}

TEST_CASE("a search too short to rule rolls out says so, and ranks no measured swing above them") {
    const Luck luck =
        must(analyse(LuckRequest{.scenario = shipped(fault_file("long-duel")), .play_outs = 8}));
    CHECK(luck.unsettled > 0);
    CHECK(remark_on(luck).value_or("").starts_with("Not measured"));
    for (const Swing& turning : std::span{luck.swings}.first(luck.turning_points))
        for (const Swing& other : luck.swings)
            if (!other.confirmed)
                CHECK(std::abs(turning.change.value) >=
                      std::abs(other.change.value) - other.change.margin());
}

TEST_CASE("a very long fight keeps a bounded number of positions, up to its end") {
    const Scenario scenario = shipped(fault_file("rounds-1000"));
    const Timeline fight = play(scenario, 1);
    REQUIRE(all<event::Action>(fight).size() > PlayOuts::most_positions);
    const PlayOuts play_outs{scenario, 1, {}, {}};
    CHECK(play_outs.positions() <= PlayOuts::most_positions + 1);
    CHECK(play_outs.last_event_before(play_outs.positions() - 1) == fight.size() - 1);
    CHECK(play_outs.from(play_outs.positions() - 1, 5).outcome == fight.end()->outcome);
}
