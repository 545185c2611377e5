// Comparisons, weights, sweeps, loadouts and matrices as text and as CSV.
#pragma once

#include "engine/platform/terminal.hpp"
#include "engine/report/compare_report.hpp"

namespace rollscope {

std::string comparison_text(const Comparison& comparison, const Scenario& a, const Scenario& b,
                            const Goal& goal, Seed first_seed);
std::string weights_text(const Weights& weights, const Scenario& scenario, const Goal& goal,
                         std::size_t fighter);
std::string sweep_text(const Sweep& result, const Scenario& scenario, const Goal& goal);
std::string loadouts_text(const BestLoadouts& best, const OptimizeRequest& request);
std::string matrix_text(const Matrix& matrix, const MatrixRequest& request, Colour colour);

// The fights that ended otherwise, or by a measure those that differ most.
std::span<const Turned> seeds_to_watch(const Comparison& comparison);
std::string turned_text(const Comparison& comparison, const Scenario& a, const Scenario& b,
                        const Goal& goal, std::size_t most_rows = SIZE_MAX);

// Shares and their differences are fractions of 1, each with its 95% interval. A measure that was
// asked for takes their place, in its own unit; a stand-in has columns of its own.
std::string comparison_csv(const Comparison& comparison, const Scenario& a, const Scenario& b);
std::string turned_csv(const Comparison& comparison, const Scenario& a, const Scenario& b,
                       const Goal& goal);
std::string to_csv(const Weights& weights);
std::string to_csv(const Sweep& sweep);
std::string to_csv(const BestLoadouts& best);

} // namespace rollscope
