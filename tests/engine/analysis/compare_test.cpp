// Paired comparisons, stat weights and sweeps.
#include "engine/report/compare_report.hpp"
#include "engine/scenario/edit.hpp"
#include "tests/engine/analysis/paper.hpp"

using namespace rollscope;
using namespace rollscope::test;
using doctest::Approx;

namespace {

// Ann wins (½ + ½ × 0.3) × her hit chance, so each point of accuracy is worth 0.0065.
constexpr double worth_of_accuracy = 0.0065;

Scenario with_accuracy(int points) {
    return one_blow_each(fmt::format(", stats.accuracy = {}", points));
}

void check_change(const Change& change, double exact) {
    CHECK(std::abs(change.value - exact) <= 2 * change.margin());
}

const Weight& weight_of(const Weights& weights, std::string_view key) {
    const auto found = std::ranges::find(weights.stats, key,
                                         [](const Weight& one) { return one.tunable.field.key; });
    REQUIRE(found != weights.stats.end());
    return *found;
}

} // namespace

TEST_CASE("a scenario compared with itself gives exactly zero, in every game") {
    for (const std::string_view name : one_of_each_game) {
        const Comparison same =
            must(analyse(CompareRequest{shipped(std::string{name}),
                                        shipped(std::string{name}, {"title=Another"}),
                                        {},
                                        {.fights = 300}}));
        CHECK(same.pairs.count == 300);
        CHECK(same.turned_count == 0);
        CHECK(same.difference() == Change{0, 0, 0});
        CHECK(verdict_on(same).contains("exactly zero"));
    }
}

TEST_CASE("intervals cover a known difference about 95% of the time") {
    constexpr int batches = 1'000; // so the count has a standard error of 7
    const Scenario before = with_accuracy(0);
    const Scenario after = with_accuracy(10);
    int covered = 0;
    for (Seed batch = 0; batch < batches; ++batch) {
        const Change change =
            must(analyse(CompareRequest{before, after, {}, {batch * 1'000, 1'000}})).difference();
        covered +=
            change.low <= 10 * worth_of_accuracy && 10 * worth_of_accuracy <= change.high ? 1 : 0;
    }
    CHECK(covered >= 925);
    CHECK(covered <= 975);
}

TEST_CASE("a difference is that of the two batches, and its changed seeds change when played") {
    const Scenario before = shipped("sxs-duel");
    const Scenario after = shipped("sxs-duel", {"fighters.0.stats.atk=530000"});
    const Comparison result =
        must(analyse(CompareRequest{before, after, {}, {7, 2'500}}, {.threads = 1}));
    CHECK(result == must(analyse(CompareRequest{before, after, {}, {7, 2'500}}, {.threads = 5})));
    CHECK(result.pairs.before == odds_of(before, {7, 2'500}).met.count);
    CHECK(result.pairs.after() == odds_of(after, {7, 2'500}).met.count);

    std::vector<Seed> changed;
    for (Seed seed = 7; changed.size() < 3; ++seed)
        if (play(before, seed).end()->outcome != play(after, seed).end()->outcome)
            changed.push_back(seed);
    CHECK(std::ranges::equal(std::span{result.turned}.first(3), changed, {}, &Turned::seed));
    CHECK(edits_between(before, after) ==
          std::vector<Edit>{{"Berserker, ATK", "515,000", "530,000"}});
}

TEST_CASE("a difference that cannot be told from zero is said to be so") {
    const Comparison even{.pairs = {.count = 1'000, .before = 500, .gained = 32, .lost = 30}};
    CHECK(verdict_on(even).contains("cannot be told from zero"));
    const Comparison clear{.pairs = {.count = 1'000, .before = 500, .gained = 10, .lost = 90}};
    CHECK(verdict_on(clear).starts_with("B is worse by 8.0 points"));
    // (0.5 × 0.5 + 0.42 × 0.58) / (0.1 − 0.08²)
    CHECK(*clear.pairs.saving() == Approx(0.4936 / 0.0936));
}

TEST_CASE("a comparison takes a goal, stops at its precision, and refuses two games") {
    const Scenario before = with_accuracy(0);
    // Draws fall from 0.3 × 0.3 to 0.3 × 0.2.
    const Comparison draws = must(analyse(CompareRequest{
        before, with_accuracy(10), goal_of(before, "winner == draw"), {1, most_fights, 0.002}}));
    check_change(draws.difference(), -0.03);
    CHECK(draws.difference().margin() <= 0.002);
    CHECK(draws.difference().margin() > 0.0015);
    CHECK(refusal(analyse(CompareRequest{before, shipped("sxs-duel"), {}, {}}))
              .contains("cannot be compared"));
}

TEST_CASE("a stopped comparison gives an unbroken run of seeds") {
    std::stop_source source;
    const Comparison part = must(
        analyse(CompareRequest{with_accuracy(0), with_accuracy(10), {}, {1, most_fights}},
                {.stop = source.get_token()}, [&](const Comparison&) { source.request_stop(); }));
    CHECK(part == must(analyse(CompareRequest{
                      with_accuracy(0), with_accuracy(10), {}, {1, part.pairs.count}})));
}

TEST_CASE("weights have the values worked out on paper") {
    const Scenario scenario = one_blow_each();
    const Weights weights = must(analyse(WeightsRequest{scenario, {}, {1, most_fights, 0.001}}));
    CHECK(weights.finished);
    CHECK_FALSE(saturation_remark(weights));
    for (const Weight& weight : weights.stats)
        CHECK(weight.comparison.difference().margin() <= 0.001);
    check_change(weight_of(weights, "accuracy").comparison.difference(), worth_of_accuracy);
    // One point of dodge saves her from 1% of Bob's first hits, and she then hits 70% of the time.
    check_change(weight_of(weights, "dodge").comparison.difference(), 0.5 * 0.7 * 0.01 * 0.7);
    CHECK(weight_of(weights, "strength").comparison.turned_count == 0);
    CHECK(weights.stats.front().tunable.field.key == "attacks");
}

TEST_CASE("every game has weights, the same on any number of threads") {
    for (const std::string_view name : one_of_each_game) {
        CAPTURE(name);
        const Scenario scenario = shipped(std::string{name});
        const auto report = [&](std::size_t threads) {
            return report_of(
                must(analyse(WeightsRequest{scenario, {}, {.fights = 200}}, {threads})));
        };
        const Value alone = report(1);
        CHECK(alone == report(4));
        CHECK(alone["weights"].items().size() == stats_of(scenario, 0).size());
        CHECK(alone["weights"].items().front()["gain"].number() > 0);
    }
}

TEST_CASE("a step is a hundredth of the stat, or the least that the game names") {
    const Scenario duel = shipped("sxs-duel");
    const auto step = [](const Scenario& scenario, const char* name) {
        return must(tunable_named(scenario, 0, name)).step();
    };
    CHECK(step(duel, "hp") == 30'000); // of 3,420,000
    CHECK(step(duel, "Crit Rate") == 0.01);
    CHECK(step(duel, "dmg_flat") == 1'000);
    CHECK(step(shipped("dofus-duel"), "ap") == 1);

    // A stat that is left out is stepped from what it comes to; one at its limit, downward.
    const Scenario boss = shipped("dq9-boss", {"fighters.0.stats.attack=999"});
    const auto stats = usual_steps(boss, 0);
    CHECK(stats[0].step == -10);
    CHECK(stats[2].tunable.value == boss.matchup->header().fighters[0].stats[2].value);
    CHECK(stats[2].tunable.value > 0);
}

TEST_CASE("odds too near 0 or 100% are said to tell nothing") {
    const Scenario hopeless = must(Ambush{}.checked());
    CHECK(saturation_remark(must(analyse(WeightsRequest{hopeless, {}, {.fights = 200}})))
              .value_or("")
              .contains("too near 0%"));
    CHECK(
        saturation_remark(std::array{share_of(995, 1'000)}).value_or("").contains("too near 100%"));
    CHECK_FALSE(saturation_remark(std::array{share_of(1, 1'000), share_of(999, 1'000)}));
}

TEST_CASE("a sweep follows the line worked out on paper") {
    const Scenario scenario = one_blow_each();
    const Sweep line =
        must(analyse(SweepRequest{scenario, {}, {.fights = 20'000}, 0, "accuracy", -20, 20, 5}));
    REQUIRE(line.points.size() == 5);
    for (const auto& [value, comparison] : line.points)
        check_share(comparison.after().value, 0.455 + worth_of_accuracy * value, 20'000);
    CHECK(line.points[1].value == -10);
    CHECK(line.points[2].comparison.difference() == Change{});
}

TEST_CASE("any number of a scenario can be swept, and what is none is refused") {
    const Scenario duel = shipped("sxs-duel");
    CHECK(must(tunable_at(duel, "rules.round_cap")).value == 100);
    const Tunable cooldown = must(tunable_at(duel, "content.techniques.eclipse-slash.cooldown"));
    const Sweep slower = must(analyse(SweepRequest{
        duel, {}, {.fights = 300}, 0, cooldown.path, cooldown.value, cooldown.value + 2}));
    REQUIRE(slower.points.size() == 3);
    CHECK(slower.points[2].comparison.difference().high < 0);

    CHECK(refusal(tunable_at(duel, "rules.stage")).contains("not a number"));
    CHECK(refusal(tunable_at(duel, "fighters.2.stats.atk")).contains("no item"));
    CHECK(refusal(tunable_named(duel, 0, "atak")).contains("\"atk\""));
    const Scenario boss = shipped("dq9-boss");
    CHECK(refusal(analyse(SweepRequest{boss, {}, {}, 0, "attack", 1, 2'000}))
              .contains("at most 999"));
}
