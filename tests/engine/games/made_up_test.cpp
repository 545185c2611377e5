// The rules are one body whatever the content, and not only with the content that ships.
#include "engine/scenario/saving.hpp"
#include "tests/engine/games/invariants.hpp"
#include "tests/support/fights.hpp"
#include "tests/support/made_up.hpp"

namespace rollscope::test {
namespace {

// A stale cache throws as the fight is recorded, which fails the test too.
std::string breach_in(const Scenario& scenario, Seed seed) {
    const Timeline timeline = play(scenario, seed);
    return recorders_differ(scenario, seed) + fold_drift(scenario, seed) + disorder(timeline) +
           hp_out_of_range(timeline) + broken_decision(scenario, seed);
}

TEST_CASE("with made-up content, all recorders end alike and the fold matches the rules") {
    constexpr Seed scenarios = 60;
    for (const ShippedScenario& entry : shipped_scenarios()) {
        const Scenario model = shipped(entry.name);
        int changes = 0;
        for (Seed seed = 1; seed <= scenarios; ++seed) {
            INFO(entry.name, ", seed ", seed);
            const MadeUp made = make_up(model, seed);
            changes += made.changes;
            const std::string breach = breach_in(made.scenario, seed);
            CHECK_MESSAGE(breach == "", fresh_toml(*made.scenario.game, made.scenario.resolved));
            if (!breach.empty()) break;
        }
        CHECK_MESSAGE(changes > 4 * scenarios, entry.name,
                      ": the game refused nearly every change");
    }
}

} // namespace
} // namespace rollscope::test
