// Runs a check over every shipped scenario, whatever its game.
#pragma once

#include "tests/support/fights.hpp"

namespace rollscope::test {

// Calls `check(scenario, seed)` for the seeds from 1 to `seeds`.
void for_each_fight(Seed seeds, const auto& check) {
    const auto scenarios = shipped_scenarios();
    REQUIRE_FALSE(scenarios.empty());
    for (const ShippedScenario& entry : scenarios) {
        const Scenario scenario = shipped(entry.name);
        for (Seed seed = 1; seed <= seeds; ++seed) {
            INFO(entry.name, ", seed ", seed);
            check(scenario, seed);
        }
    }
}

} // namespace rollscope::test
