// The parts of the odds that the Builds and Odds tabs both show. They flow down a region.
#pragma once

#include "engine/scenario/scenario.hpp"
#include "viewer/model/jobs/live_odds.hpp"

namespace rollscope::viewer {

// Each outcome's share with its interval, and how many fights that rests on. Then the warnings.
void show_odds_summary(const LiveOdds& live, const Scenario& scenario, const Trust& trust);

void show_unmodelled(const Matchup& matchup);

} // namespace rollscope::viewer
