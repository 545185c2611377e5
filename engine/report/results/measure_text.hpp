// The measure of a batch as text and as CSV, and the table of a row a fight.
#pragma once

#include "engine/analysis/odds/odds_report.hpp"
#include "engine/base/figures.hpp"

namespace rollscope {

// To the second digit of the margin. A share is in per cent, with no sign for that.
std::string figure_of_mean(double figure, Rounding rounding, double margin, const Measure& measure);

// Both without the unit. The digits follow the width of the interval, whose ends are rounded
// outwards.
std::string value_text(const MeanOfMeasure& mean, const Measure& measure);    // "1.73"
std::string interval_text(const MeanOfMeasure& mean, const Measure& measure); // "1.70 to 1.76"

// The mean, the extremes and the histogram. Nothing if the legend has no measure.
std::string measure_text(const Odds& odds, const Legend& legend);
std::string measure_csv(const Odds& odds, const Legend& legend);

std::string per_fight_heading(const Header& header, const Goal& goal);
std::string per_fight_csv(const FightRows& rows, const Goal& goal);

} // namespace rollscope
