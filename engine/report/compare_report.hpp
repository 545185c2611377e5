// Comparisons, weights, loadouts and matrices as the sentences, JSON and CSV of both front ends.
#pragma once

#include "engine/analysis/compare/matrix.hpp"
#include "engine/analysis/compare/weights.hpp"
#include "engine/analysis/search/optimize.hpp"
#include "engine/report/gauge_text.hpp"
#include "engine/report/points.hpp"

namespace rollscope {

// "B is better by 3.1 points (95% interval: +2.6 to +3.6).", or why that cannot be said.
std::string verdict_on(const Comparison& comparison);
std::string verdict_on(const BestLoadouts& best);
std::string effort_text(const BestLoadouts& best); // "all 24 loadouts raced in 61,000 fights"
std::optional<std::string> pairing_remark(const Comparison& comparison);
std::optional<std::string> left_out_remark(const Comparison& comparison); // of unfinished pairs
std::string stock_remark(const BestLoadouts& best);                       // among what it chose
std::optional<std::string> typing_remark(const BestLoadouts& best);

// Where every one of the chances is near 0, or every one near 100%, says that little can be told.
// Of an answer that follows a stand-in it says so instead, and of a measure it says nothing.
std::optional<std::string> saturation_remark(std::span<const Share> chances);
std::optional<std::string> saturation_remark(const Comparison& comparison);
std::optional<std::string> saturation_remark(const Weights& weights);
std::optional<std::string> saturation_remark(const Sweep& sweep);
std::optional<std::string> saturation_remark(const BestLoadouts& best);

// "Berserker wins", with "goal met" or "goal missed" where there is a goal; or after the fight's
// value, where there is a measure.
std::string verdict_text(const Scenario& scenario, const Goal& goal, const Verdict& verdict);

// The change with its unit: "+3.1 ± 0.4 points".
std::string gain_text(const Comparison& comparison);

Value report_of(const Comparison& comparison, std::span<const Edit> edits);
Value report_of(const Weights& weights);
Value report_of(const Sweep& sweep);
Value report_of(const BestLoadouts& best);
Value report_of(const Matrix& matrix, const Game& game);

std::string to_csv(const Matrix& matrix, const Game& game); // a row for each cell

} // namespace rollscope
