// The program that the build runs to profile the rules: see engine/games/profile_guided.cmake.
#include "engine/base/stopping.hpp"
#include "engine/scenario/catalogue.hpp"
#include "engine/scenario/scenario.hpp"

namespace rollscope {
namespace {

// Each scenario counts as much as any other, however long its fights are.
constexpr std::int64_t actions_of_each = 20'000;

// Most fights are played as the odds play them, and the rest as the other analyses do.
void train_on(const Matchup& matchup) {
    const auto tally = std::make_unique<Tally>();
    const auto opening = matchup.opening();
    GoalTally no_goal;
    std::int64_t actions = 0;
    for (Seed seed = 1; actions < actions_of_each; ++seed) {
        Result result;
        if (seed % 4 == 0)
            result = opening->play_on(Dice{seed}, no_goal);
        else
            matchup.play(seed, {&result, 1}, tally.get());
        actions += 1 + result.actions;
    }
}

} // namespace
} // namespace rollscope

// A scenario that does not load is left for the product and the tests to report.
int main() {
    using namespace rollscope;
    const std::stop_source never; // an analysis has one too
    run_until_stopped(never.get_token(), [] {
        for (const ShippedScenario& shipped : shipped_scenarios())
            if (const auto scenario = load_scenario(shipped.name)) train_on(*scenario->matchup);
    });
}
