// The parts of the odds that the Builds and Odds tabs both show. They flow down a region.
#pragma once

#include "viewer/model/jobs/scenario_odds.hpp"

namespace rollscope::viewer {

// Each outcome's share with its interval, and how many fights that rests on. Then the warnings.
void show_odds_summary(const ScenarioOdds& measured, const Session& session);

void show_unmodelled(const Matchup& matchup);

} // namespace rollscope::viewer
