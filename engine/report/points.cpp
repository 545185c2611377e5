#include "engine/report/points.hpp"

#include "engine/base/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace rollscope {
namespace {

// The last digit is worth no more than the interval is wide.
int decimals_for(const auto& estimate) {
    const double width = (estimate.high - estimate.low) * 100;
    if (width >= 10 || width <= 0) return 0;
    if (width >= 0.5) return 1;
    int decimals = 2;
    double scaled = width * 100;
    for (; scaled < 1; ++decimals) scaled *= 10;
    return decimals;
}

std::string points_of(double fraction, const auto& estimate, Rounding rounding) {
    return part_of(100, fraction * 100, decimals_for(estimate), rounding);
}

std::string percent_of(double fraction, const Share& share, Rounding rounding) {
    if (fraction == 0 || fraction == 1) return percent(fraction);
    return points_of(fraction, share, rounding) + "%";
}

// An interval need not have its value in the middle, so this is its longer arm.
double reach_of(const auto& estimate) {
    return std::max(estimate.value - estimate.low, estimate.high - estimate.value);
}

std::string margin_of(const auto& estimate) {
    return "± " + points_of(reach_of(estimate), estimate, Rounding::up);
}

std::string signed_points(std::string_view points) {
    const bool negative = points.starts_with('-');
    if (negative) points.remove_prefix(1);
    const bool zero = points.find_first_of("123456789") == std::string_view::npos;
    return fmt::format("{}{}", zero ? "" : negative ? "−" : "+", points);
}

} // namespace

std::string value_text(const Share& share) { return expected_text(share.value, share); }

std::string expected_text(double expected, const Share& observed) {
    return percent_of(expected, observed, Rounding::nearest);
}

std::string interval_text(const Share& share) {
    if (share.low == share.high) return "exact";
    return fmt::format("{} to {}", percent_of(share.low, share, Rounding::down),
                       percent_of(share.high, share, Rounding::up));
}

std::string margin_text(const Share& share) { return margin_of(share); }

std::string share_text(const Share& share) {
    if (share.low == share.high) return percent(share.value);
    if (reach_of(share) > std::min(share.value, 1 - share.value))
        return fmt::format("{} ({})", value_text(share), interval_text(share));
    return fmt::format("{} {}", value_text(share), margin_text(share));
}

std::string whole_points(double share) {
    if (share > 0 && share < 0.01) return "<1";
    return share > 0.99 && share < 1 ? ">99" : part_of(100, share * 100, 0);
}

std::string mean_text(double mean, int max_decimals) {
    if (mean <= 0) return "-";
    const double least = std::pow(10, -max_decimals);
    return mean < least ? "<" + decimal(least, max_decimals) : decimal(mean, max_decimals);
}

std::string size_in_points(const Change& change) {
    // What the interval cannot tell from zero needs no further digits to set it apart.
    if (!change.told_from_zero())
        return fmt::format("{:.{}f}", std::abs(change.value) * 100, decimals_for(change));
    return points_of(std::abs(change.value), change, Rounding::nearest);
}

std::string in_points(const Change& change) {
    return signed_points((change.value < 0 ? "-" : "") + size_in_points(change));
}

std::string interval_text(const Change& change) {
    return fmt::format("95% interval: {} to {}",
                       signed_points(points_of(change.low, change, Rounding::down)),
                       signed_points(points_of(change.high, change, Rounding::up)));
}

std::string margin_text(const Change& change) { return margin_of(change); }

std::string with_margin(const Change& change) {
    if (change.low == change.high) return in_points(change);
    return fmt::format("{} {}", in_points(change), margin_text(change));
}

} // namespace rollscope
