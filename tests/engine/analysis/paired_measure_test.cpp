// Comparisons, weights and the search by a measure, and the stand-in for a lopsided chance.
#include "engine/analysis/analysis_codec.hpp"
#include "engine/report/results/compare_text.hpp"
#include "tests/engine/analysis/paper.hpp"
#include "tests/engine/scenario/small_duel.hpp"

using namespace rollscope;
using namespace rollscope::test;
using doctest::Approx;

namespace {

Goal by_measure(const Scenario& scenario, std::string_view term, Better better = Better::higher) {
    return must(Goal{}.with_measure(term, better, "--measure", *scenario.game, *scenario.matchup));
}

// Nobody can fall. Ann's one blow hits 70% of the time, and 1% more for a point of accuracy. It
// deals 100, 10% more when she is first, and double when it is critical, which is 1% of the time.
constexpr double mean_blow = 100 * 1.05 * 1.01;

Scenario sparring(int accuracy) {
    return must(Ambush{.ann = fmt::format("stats.accuracy = {}", accuracy)}.checked());
}

Weights weights_of_step(const Scenario& scenario, std::size_t fighter, const char* stat,
                        double step, std::size_t threads = 0) {
    const Side side = scenario.matchup->header().fighters[fighter].side;
    const Goal goal = Goal{}.or_victory_of(side, *scenario.game, *scenario.matchup);
    return must(analyse(WeightsRequest{scenario, goal, {.fights = 600}, fighter, {{stat, step}}},
                        {threads}));
}

} // namespace

TEST_CASE("a paired mean of 0 and 1 has the interval of a paired share") {
    Pairs pairs;
    PairedValues values;
    for (int i = 0; i < 200; ++i) {
        pairs.add(i < 90, i >= 4 && i < 101);
        values.add(1, i < 90 ? 1 : 0, i >= 4 && i < 101 ? 1 : 0);
    }
    const Change change = values.change(Measure{});
    CHECK(change.value == Approx(0.035));
    CHECK(change.low == Approx(pairs.change().low));
    CHECK(change.high == Approx(pairs.change().high));
    CHECK(*values.saving() == Approx(*pairs.saving()));
}

TEST_CASE("the interval of a paired mean covers the answer on paper, also when few pairs differ") {
    constexpr int batches = 400; // so the count has a standard error of 4.4
    const Scenario before = sparring(0);
    const Goal goal = by_measure(before, "damage(left)");
    // With 1 point and 100 fights, more than a third of the batches have no pair that differs.
    for (const auto& [points, fights] : {std::pair{15, 300}, {1, 100}}) {
        const Scenario after = sparring(points);
        const double exact = mean_blow * points / 100;
        int covered = 0;
        for (Seed batch = 0; batch < batches; ++batch) {
            const Change change =
                must(analyse(CompareRequest{before, after, goal, {batch * 1'000, fights}}, {1}))
                    .change();
            covered += change.low <= exact && exact <= change.high ? 1 : 0;
        }
        CHECK(covered >= 367);
        // Nor is it needlessly wide: a difference is a blow in 15% of the pairs.
        if (points > 1)
            CHECK(
                must(analyse(CompareRequest{before, after, goal, {1, 10'000}})).change().margin() ==
                Approx(1.96 * mean_blow * std::sqrt(0.15 * 0.85 / 10'000)).epsilon(0.05));
    }
}

TEST_CASE("a comparison by a measure is in its unit, by its direction and to its precision") {
    const Scenario a = sparring(0);
    const Scenario b = sparring(10);
    const Goal goal = by_measure(a, "damage(left)", Better::lower);
    const CompareRequest request{a, b, goal, {1, most_fights, 0.01}};
    const Comparison result = must(analyse(request, {1}));
    CHECK(result == must(analyse(request, {3})));
    CHECK(std::get<Comparison>(must(decode_answer(encode_answer(result)))) == result);
    CHECK(result.level_before().value == Approx(0.7 * mean_blow).epsilon(0.03));
    CHECK(result.change().value == Approx(0.1 * mean_blow).epsilon(0.1));
    CHECK(result.change().margin() <= 0.01 * result.level_before().value);
    CHECK(result.change().margin() > 0.008 * result.level_before().value);
    // The most is a critical first blow in place of a miss.
    CHECK(result.widest.front().after.ticks - result.widest.front().before.ticks == 220);

    const std::string text = comparison_text(result, a, b, goal, 1);
    check_has(text, {"B is worse by", " HP (95%", "lower is better", "+220 HP"});
    CHECK_FALSE(text.contains("points"));
    CHECK(report_of(result, {})["a"]["share"].is_null());
    CHECK(report_of(result, {})["a"]["mean"].number() == result.level_before().value);
    CHECK(
        comparison_csv(result, a, b).starts_with("build,title,fights,mean,low,high,measure,unit"));
}

TEST_CASE("weights and the search go by the measure's direction") {
    const Scenario scenario = sparring(0);
    for (const Better better : {Better::higher, Better::lower}) {
        const Weights weights = must(analyse(WeightsRequest{scenario,
                                                            by_measure(scenario, "margin", better),
                                                            {.fights = 2'000},
                                                            0,
                                                            {{"accuracy", 5}, {"accuracy", 15}}}));
        CHECK(weights.stats.front().step == (better == Better::higher ? 15 : 5));

        const BestLoadouts best =
            must(analyse(OptimizeRequest{.scenario = scenario,
                                         .goal = by_measure(scenario, "damage(left)", better),
                                         .limits = {{"armour"}, Value::List{"dagger"}},
                                         .fights = 20'000}));
        // A dagger does little: beside the club it adds to the damage, and alone it does less.
        CHECK(best.finalists.front().fields["weapons"].items().size() ==
              (better == Better::higher ? 2 : 1));
        CHECK(best.finalists.front().comparison.gain().low > 0);
    }
}

TEST_CASE(
    "where every fight is a draw the margin stands in, and the released keys keep the chance") {
    // 10 points of accuracy take a tenth of a blow more from the other's 1,000 HP.
    for (const std::size_t fighter : {0, 1}) {
        const Weights weights = weights_of_step(sparring(0), fighter, "accuracy", 10);
        const Value report = report_of(weights);
        CHECK(report == report_of(weights_of_step(sparring(0), fighter, "accuracy", 10, 3)));
        CHECK(report["stand_in"]["term"] == Value{"margin"});
        CHECK(report["base"]["share"].number() == 0);
        const Value& weight = report["weights"].items().front();
        CHECK(weight["gain"].number() == 0);
        CHECK(weight["stand_in"]["gain"].number() == Approx(mean_blow / 10'000).epsilon(0.004));
        CHECK(to_csv(weights).contains("fights,margin,margin_gain,"));
    }
    CHECK_FALSE(weights_of_step(one_blow_each(), 0, "accuracy", 10).gauge.measure);
}

TEST_CASE("in every game more attack is uphill, in a hopeless fight and in a certain one") {
    struct Lopsided {
        const char* scenario;
        const char* hopeless;
        const char* certain;
        const char* stat;
        double step;
    };
    for (const auto& [name, hopeless, certain, stat, step] : std::array<Lopsided, 4>{
             {{"sxs-duel", "fighters.0.stats.hp=1500000", "fighters.0.stats.hp=9000000", "atk",
               50'000},
              {"dq9-boss", "fighters.1.stats.hp=9999", "fighters.0.stats.hp=999", "attack", 20},
              {"dofus-duel", "fighters.1.stats.vitality=3000", "fighters.0.stats.vitality=3000",
               "strength", 200},
              {"bloodwars-duel", "fighters.1.stats.hp=9000", "fighters.0.stats.hp=3000", "strength",
               40}}}) {
        for (const char* setting : {hopeless, certain}) {
            INFO(fmt::format("{} {}", name, setting));
            const Weights weights = weights_of_step(shipped(name, {setting}), 0, stat, step);
            REQUIRE(weights.gauge.stands_in());
            CHECK(weights.gauge.hopeless == (setting == hopeless));
            CHECK(weights.stats.front().comparison.gain().low > 0);
        }
    }
}

TEST_CASE("where the winner is never scratched, the rounds stand in") {
    const Scenario walkover = must(
        Ambush{.ann = "stats.hp = 50000", .bob = "stats.damage = -95", .rules = "round_cap = 50"}
            .checked());
    const Weights weights = weights_of_step(walkover, 0, "accuracy", 15);
    CHECK(weights.gauge.stand_in == StandIn::rounds);
    // Ten hits take 10 / 0.7 rounds, and then 10 / 0.85.
    CHECK(weights.stats.front().comparison.gain().value ==
          Approx(10 / 0.7 - 10 / 0.85).epsilon(0.1));
    CHECK(saturation_remark(weights).value_or("").contains("winning sooner"));
}

TEST_CASE("a hopeless search says that it follows the margin, and offers a gain in it") {
    const OptimizeRequest request{
        .scenario = sparring(0), .limits = {{"armour"}, Value::List{"dagger"}}, .fights = 100'000};
    const BestLoadouts best = must(analyse(request));
    check_has(loadouts_text(best, request), {"too near 0%", "points of margin"});
    const Value first = report_of(best)["finalists"].items().front();
    CHECK(first["gain"].number() == 0);
    CHECK(first["stand_in"]["low"].number() > 0);
}
