// The histograms and tables of the Odds tab.
#pragma once

#include "engine/analysis/odds/odds_report.hpp"
#include "engine/scenario/scenario.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

// Each is a panel, and gives the seed of a bar that was clicked.
std::optional<Seed> draw_lengths(Box box, const Odds& odds, const Scenario& scenario);
std::optional<Seed> draw_hp_left(Box box, const Odds& odds, const Scenario& scenario);

// Each flows down a scrolling region.
void show_sources(const Odds& odds, const Matchup& matchup);
void show_rewards(std::span<const RewardRow> rows);
void show_rules(const Odds& odds, const Scenario& scenario);

} // namespace rollscope::viewer
