// The odds as tables for a terminal.
#pragma once

#include "engine/analysis/odds.hpp"
#include "engine/io/scenario.hpp"

namespace rollscope::cli {

void print_odds(const Odds& odds, const Scenario& scenario, const Goal& goal);

} // namespace rollscope::cli
