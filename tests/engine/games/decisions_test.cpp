// Every decision is a position with its legal options.
#include "tests/engine/games/invariants.hpp"
#include "tests/engine/games/shipped.hpp"

namespace rollscope::test {
namespace {

TEST_CASE("applying the usual option at each decision plays the same fight") {
    for_each_fight(5, [](const Scenario& scenario, Seed seed) {
        CHECK(broken_decision(scenario, seed) == "");
    });
}

TEST_CASE("whichever options are applied, a fight goes on to an outcome") {
    for_each_fight(3, [](const Scenario& scenario, Seed seed) {
        GoalTally idle;
        auto at = scenario.matchup->opening()->next_decision(Dice{seed}, idle);
        for (std::uint64_t nth = 0; nth < 60 && at->progress().decider; ++nth) {
            CHECK_FALSE(at->apply("no such option", Dice{seed}, idle));
            const auto options = at->options();
            at = at->apply(options[mix(seed + nth) % options.size()].key, Dice{seed}, idle);
            REQUIRE(at);
            if (!at->progress().decider) at = at->next_decision(Dice{seed}, idle);
        }
        CHECK(at->play_on(Dice{seed}, idle).outcome != Outcome::unfinished);
    });
}

} // namespace
} // namespace rollscope::test
