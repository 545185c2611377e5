// The odds as tables for a terminal.
#pragma once

#include "engine/analysis/odds/odds_report.hpp"
#include "engine/cli/command_line.hpp"

namespace rollscope::cli {

void print_odds(const Odds& odds, const Legend& legend, const Arguments& arguments);

} // namespace rollscope::cli
