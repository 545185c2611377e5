// The Odds tab: outcomes, histograms, damage by source and each rule's rates.
#pragma once

#include "engine/io/scenario.hpp"
#include "viewer/model/live_odds.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

// Returns the seed of a fight that the user asked to watch.
std::optional<Seed> draw_odds_tab(Box box, LiveOdds& live, const Scenario& scenario);

} // namespace rollscope::viewer
