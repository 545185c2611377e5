// The histograms and tables of the Odds tab.
#pragma once

#include "engine/report/results/odds_text.hpp"
#include "engine/scenario/scenario.hpp"
#include "viewer/ui/result_buttons.hpp"

namespace rollscope::viewer {

// The odds as they are shown, for the buttons that copy and save them.
struct ShownOdds {
    const Odds& odds;
    const Scenario& scenario;
    const Goal& goal;

    ResultWriter writer(OddsPart part) const; // the text of the outcomes has every part
};

// Each is a panel, and gives the seed of a bar that was clicked.
std::optional<Seed> draw_lengths(Box box, const ShownOdds& shown);
std::optional<Seed> draw_hp_left(Box box, const ShownOdds& shown);

// Each flows down a scrolling region.
void show_sources(const Odds& odds, const Matchup& matchup);
void show_rewards(std::span<const RewardRow> rows);
void show_rules(const Odds& odds, const Scenario& scenario);

} // namespace rollscope::viewer
