#include "engine/report/gauge_text.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/points.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope {
namespace {

// Writes the figures of one estimate of a measure, whose last digit is worth no more than a fifth
// of the interval's width.
class MeanDigits {
public:
    MeanDigits(const Measure& measure, double low, double high)
        : factor_(measure.is_share ? 100 : 1) {
        constexpr int most = 6;
        const double width = (high - low) * factor_;
        while (width > 0 && width * scale_ < 5 && decimals_ < most) {
            ++decimals_;
            scale_ *= 10;
        }
    }

    std::string text(double value, Rounding rounding = Rounding::nearest,
                     bool with_plus = false) const {
        constexpr double noise = 1e-6;
        const double digits = value * factor_ * scale_;
        const double whole = rounding == Rounding::down ? std::floor(digits + noise)
                             : rounding == Rounding::up ? std::ceil(digits - noise)
                                                        : std::round(digits);
        const std::int64_t size = std::llround(std::abs(whole));
        const std::int64_t one = std::llround(scale_);
        return fmt::format("{}{}{}",
                           whole < 0                ? "−"
                           : whole > 0 && with_plus ? "+"
                                                    : "",
                           grouped(size / one),
                           decimals_ > 0 ? fmt::format(".{:0{}}", size % one, decimals_) : "");
    }

    // An interval need not have its value in the middle, so this is its longer arm.
    std::string margin(const auto& estimate) const {
        return " ± " + text(std::max(estimate.value - estimate.low, estimate.high - estimate.value),
                            Rounding::up);
    }

private:
    double factor_;
    int decimals_ = 0;
    double scale_ = 1;
};

MeanDigits digits_of(const Gauge& gauge, const auto& estimate) {
    return {*gauge.measure, estimate.low, estimate.high};
}

Share as_chance(const Estimate& level) { return {level.value, level.low, level.high}; }
const char* sign_of_share(const Gauge& gauge) { return gauge.measure->is_share ? "%" : ""; }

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
    if (!gauge.measure) return value_text(as_chance(level));
    return digits_of(gauge, level).text(level.value) + sign_of_share(gauge);
}

std::string interval_text(const Gauge& gauge, const Estimate& level) {
    if (!gauge.measure) return interval_text(as_chance(level));
    const MeanDigits digits = digits_of(gauge, level);
    return fmt::format("{0}{2} to {1}{2}", digits.text(level.low, Rounding::down),
                       digits.text(level.high, Rounding::up), sign_of_share(gauge));
}

std::string level_text(const Gauge& gauge, const Estimate& level) {
    if (!gauge.measure) return share_text(as_chance(level));
    return value_text(gauge, level) + digits_of(gauge, level).margin(level);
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
    return digits_of(gauge, change).text(std::abs(change.value));
}

std::string with_margin(const Gauge& gauge, const Change& change) {
    if (!gauge.measure || change.low == change.high) return with_margin(change);
    const MeanDigits digits = digits_of(gauge, change);
    return digits.text(change.value, Rounding::nearest, true) + digits.margin(change);
}

std::string interval_text(const Gauge& gauge, const Change& change) {
    if (!gauge.measure) return interval_text(change);
    const MeanDigits digits = digits_of(gauge, change);
    return fmt::format("95% interval: {} to {}", digits.text(change.low, Rounding::down, true),
                       digits.text(change.high, Rounding::up, true));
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
    return fmt::format("{}, and the margin does not move, since the winner ends unhurt. So this "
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
