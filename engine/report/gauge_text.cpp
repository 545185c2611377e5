#include "engine/report/gauge_text.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/points.hpp"
#include "engine/report/results/measure_text.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope {
namespace {

std::string figure_in(const auto& estimate, double figure, Rounding rounding, const Gauge& gauge) {
    return figure_of_mean(figure, rounding, (estimate.high - estimate.low) / 2, *gauge.measure);
}

std::string with_plus(const std::string& figure) {
    return figure.starts_with("−") || figure.find_first_of("123456789") == std::string::npos
               ? figure
               : "+" + figure;
}

// An interval need not have its value in the middle, so this is its longer arm.
std::string plus_or_minus(const auto& estimate, const Gauge& gauge) {
    const double arm = std::max(estimate.value - estimate.low, estimate.high - estimate.value);
    return " ± " + figure_in(estimate, arm, Rounding::up, gauge);
}

Share as_chance(const Estimate& level) { return {level.value, level.low, level.high}; }
MeanOfMeasure as_mean(const Estimate& level) { return {level.value, level.low, level.high}; }

} // namespace

std::string measured_name(const Scenario& scenario, const Goal& goal) {
    const auto& fighters = scenario.matchup->header().fighters;
    if (goal.is_left_win()) return outcome_name(fighters, Outcome::left);
    return goal.text() == Goal::right_win ? outcome_name(fighters, Outcome::right) : goal.text();
}

std::string measured_name(const Scenario& a, const Scenario& b, const Goal& goal) {
    if (measured_name(a, goal) == measured_name(b, goal)) return measured_name(a, goal);
    return goal.is_left_win() ? "The left side wins" : goal.text();
}

std::string followed_name(const Gauge& gauge, std::string chance_name) {
    if (!gauge.measure) return chance_name;
    return gauge.measure->label + (gauge.direction() < 0 ? " (lower is better)" : "");
}

std::string value_text(const Gauge& gauge, const Estimate& level) {
    return gauge.measure ? value_text(as_mean(level), *gauge.measure)
                         : value_text(as_chance(level));
}

std::string interval_text(const Gauge& gauge, const Estimate& level) {
    return gauge.measure ? interval_text(as_mean(level), *gauge.measure)
                         : interval_text(as_chance(level));
}

std::string level_text(const Gauge& gauge, const Estimate& level) {
    if (!gauge.measure) return share_text(as_chance(level));
    return value_text(gauge, level) + plus_or_minus(level, gauge);
}

std::string fight_value_text(const Measure& measure, std::int64_t ticks) {
    return measure.text_of(measure.value_of(ticks)) +
           (measure.unit.empty() ? "" : " " + measure.unit);
}

std::string fight_change_text(const Measure& measure, std::int64_t ticks) {
    return (measure.is_share
                ? (ticks < 0 ? "−" : "+") + decimal(100 * measure.value_of(std::abs(ticks)), 1)
                : with_sign(ticks)) +
           unit_of_change({measure});
}

std::string size_text(const Gauge& gauge, const Change& change) {
    if (!gauge.measure) return size_in_points(change);
    return figure_in(change, std::abs(change.value), Rounding::nearest, gauge);
}

std::string with_margin(const Gauge& gauge, const Change& change) {
    if (!gauge.measure || change.low == change.high) return with_margin(change);
    return with_plus(figure_in(change, change.value, Rounding::nearest, gauge)) +
           plus_or_minus(change, gauge);
}

std::string interval_text(const Gauge& gauge, const Change& change) {
    if (!gauge.measure) return interval_text(change);
    return fmt::format("95% interval: {} to {}",
                       with_plus(figure_in(change, change.low, Rounding::down, gauge)),
                       with_plus(figure_in(change, change.high, Rounding::up, gauge)));
}

std::string unit_of_change(const Gauge& gauge) {
    if (!gauge.measure || gauge.measure->is_share) return " points";
    return gauge.measure->unit.empty() ? "" : " " + gauge.measure->unit;
}

std::string level_heading(const Gauge& gauge) {
    if (!gauge.measure) return "Chance";
    if (!gauge.stands_in()) return "Mean";
    return gauge.stand_in == StandIn::margin ? "Margin" : "Rounds";
}

std::string change_heading(const Gauge& gauge) {
    if (!gauge.measure) return "Points gained";
    if (gauge.stand_in == StandIn::margin) return "Points of margin";
    return unit_of_change(gauge).empty() ? "Change" : "Change in" + unit_of_change(gauge);
}

std::string in_unit(const Gauge& gauge, std::string_view words) {
    const std::string unit = unit_of_change(gauge);
    return fmt::format("{}{}{}", words, unit.empty() ? "" : ", in", unit);
}

std::optional<std::string> stand_in_remark(const Gauge& gauge) {
    if (!gauge.stands_in()) return std::nullopt;
    const std::string why = fmt::format(
        "Nearly every fight ends the same way: the odds are too near {} to show what helps",
        gauge.hopeless ? "0%" : "100%");
    if (gauge.stand_in == StandIn::margin)
        return fmt::format("{}. So this follows the margin, which is the {} side's share of its HP "
                           "at the end, less the other side's.",
                           why, name_of(gauge.side));
    return fmt::format(
        "{}, and the margin does not move, since the winner ends all but unhurt. So this "
        "follows the rounds: {} is better.",
        why, gauge.hopeless ? "lasting longer" : "winning sooner");
}

std::string short_stand_in_remark(const Gauge& gauge) {
    return fmt::format("The odds stay near {}, so this follows the {}.",
                       gauge.hopeless ? "0%" : "100%", gauge.measure->term);
}

std::string base_figures(const std::string& chance_name, const Gauge& gauge, const Share& chance,
                         const Spread& values) {
    return fmt::format(
        "{}{}: {}", gauge.stands_in() ? chance_name + ": " + share_text(chance) + " · " : "",
        followed_name(gauge, chance_name), level_text(gauge, gauge.level(chance, values)));
}

} // namespace rollscope
