// The value of a stat that makes a fight even.
#include "engine/analysis/why/break_even.hpp"
#include "tests/engine/analysis/paper.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

const EvenStat& even_stat(const BreakEven& even, std::string_view key) {
    const auto found = std::ranges::find_if(
        even.stats, [&](const EvenStat& stat) { return stat.tunable.field.key == key; });
    REQUIRE(found != even.stats.end());
    return *found;
}

double chance_on_fresh_seeds(const BreakEvenRequest& request, const Tunable& stat, double value) {
    const Side side = request.scenario.matchup->header().fighters[request.fighter].side;
    const Scenario applied = must(with_number(request.scenario, stat, value));
    return odds_of(applied, {9'000'000, 6'000}).share(victory(side)).value;
}

} // namespace

TEST_CASE("in each game a break-even value gives a half on fresh seeds, or is the nearest to it") {
    const std::array requests{
        BreakEvenRequest{
            .scenario = shipped("sxs-plain"), .fighter = 1, .only = {"atk", "def_ignore"}},
        BreakEvenRequest{.scenario = shipped("dq9-solo"), .only = {"hp", "attack"}},
        BreakEvenRequest{.scenario = shipped("dofus-duel", {"fighters.0.stats.strength=600"}),
                         .fighter = 1,
                         .only = {"vitality"}},
        BreakEvenRequest{.scenario = shipped("bloodwars-siege"), .only = {"dodge", "attacks"}}};
    for (const BreakEvenRequest& request : requests) {
        const BreakEven even = must(analyse(request));
        CHECK(even.finished);
        CHECK(std::abs(even.base.value - 0.5) > 0.15);
        for (const std::string& key : request.only) {
            CAPTURE(key);
            const auto& [stat, to, across, nearest] = even_stat(even, key);
            REQUIRE(to);
            const double off = chance_on_fresh_seeds(request, stat, to->value) - 0.5;
            CHECK(std::abs(to->chance.value - 0.5 - off) < 0.04);
            if (std::abs(off) <= 0.03) continue;
            REQUIRE(across);
            CHECK(std::abs(across->value - to->value) == 1);
            const double other = chance_on_fresh_seeds(request, stat, across->value) - 0.5;
            CHECK(other * off < 0);
            CHECK(std::abs(other) > std::abs(off));
        }
    }
}

// With a chance b that Bob's blow lands, Ann wins ½ × 0.7 + ½ × (1 − b) × 0.7 of the fights. That
// is a half at b = 4/7, and 0.7 at the most.
TEST_CASE("the break-even value of a fight that can be worked out on paper") {
    const BreakEvenRequest request{.scenario = one_blow_each(), .only = {"dodge", "knowledge"}};
    const BreakEven even = must(analyse(request));
    check_share(even.base.value, 0.455, 10'000);
    REQUIRE(even.stats.size() == 2);
    REQUIRE(even.stats[0].to);
    const double lands = 0.7 * (1 - even.stats[0].to->value / 100);
    CHECK(std::abs(0.35 + 0.35 * (1 - lands) - 0.5) < 0.025);
    CHECK(even.stats[1].tunable.field.key == "knowledge");
    CHECK_FALSE(even.stats[1].to);
    CHECK_FALSE(even.stats[1].nearest);

    const BreakEven alone = must(analyse(request, {.threads = 1}));
    CHECK(alone.stats[0].to == even.stats[0].to);
    CHECK(alone.fights == even.fights);
}

// By the same sum, a dodge of 18 gives Ann 49.9%.
TEST_CASE("in a fight that is even, each stat's break-even value is the one that it has") {
    const Scenario scenario = one_blow_each();
    const Tunable dodge = must(tunable_named(scenario, 0, "dodge"));
    const BreakEven even =
        must(analyse(BreakEvenRequest{.scenario = must(with_number(scenario, dodge, 18))}));
    CHECK(even.already_even);
    CHECK(even_stat(even, "dodge").to.value().value == 18);
    for (const EvenStat& stat : even.stats) CHECK(stat.to.value().value == stat.tunable.value);
}

TEST_CASE("where no value is enough, break-even says how near the best came") {
    const Scenario scenario = one_blow_each();
    // Both must miss, and Ann misses 30% of the time whatever she dodges.
    const BreakEven even = must(
        analyse(BreakEvenRequest{scenario, goal_of(scenario, "winner == draw"), 0, 1, {"dodge"}}));
    const EvenStat& dodge = even_stat(even, "dodge");
    CHECK_FALSE(dodge.to);
    REQUIRE(dodge.nearest);
    CHECK(dodge.nearest->chance.low > 0.09);
    CHECK(dodge.nearest->chance.low < 0.3);
}

TEST_CASE(
    "a break-even search that is stopped claims nothing of the stats that it did not settle") {
    std::stop_source stopper;
    const auto stop_once_bracketed = [&](const BreakEven& so_far) {
        if (!so_far.unsettled.empty()) stopper.request_stop();
    };
    const BreakEven even =
        must(analyse(BreakEvenRequest{.scenario = one_blow_each(), .only = {"dodge"}},
                     {.stop = stopper.get_token()}, stop_once_bracketed));
    CHECK_FALSE(even.finished);
    CHECK(even.stats.empty());
    CHECK(even.unsettled.size() == 1);
}

TEST_CASE("a number is rounded as far as its slack allows") {
    const Tunable whole{.field = field::integer("atk", "ATK", 0, 1e9)};
    CHECK(whole.roundest_near(514'873, 400) == 515'000);
    CHECK(whole.roundest_near(514'873, 15'000) == 500'000);
    CHECK(whole.roundest_near(7.4, 0) == 7);
    CHECK(Tunable{.field = field::rate("crit", "Crit", 0, 1)}.roundest_near(0.4537, 0.002) ==
          0.455);
}
