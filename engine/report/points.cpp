#include "engine/report/points.hpp"

#include "engine/base/figures.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope {

std::string in_points(double change) {
    const double size = std::abs(change) * 100;
    if (size < 0.05) return "0.0";
    return fmt::format("{}{:.{}f}", change < 0 ? "−" : "+", size, size < 9.95 ? 1 : 0);
}

std::string with_margin(const Change& change) {
    const double size = std::abs(change.value) * 100;
    const int decimals = change.margin() > 0 && change.margin() < 0.001 ? 2 : 1;
    const char* sign = change.value < 0 ? "−" : "+";
    return fmt::format("{}{:.{}f} ± {:.{}f}", change.value == 0 ? "" : sign, size, decimals,
                       change.margin() * 100, decimals);
}

// Small changes get the decimals that keep them from reading as zero.
std::string size_in_points(double change) {
    const double size = std::abs(change) * 100;
    return fmt::format("{:.{}f}", size, size < 0.095 ? 2 : 1);
}

std::string interval_text(const Change& change) {
    const auto end = [](double value) { return (value < 0 ? "−" : "+") + size_in_points(value); };
    return fmt::format("95% interval: {} to {}", end(change.low), end(change.high));
}

std::string share_text(const Share& share) {
    return fmt::format("{} ± {}", fixed_percent(share.value, 1), size_in_points(share.margin()));
}

} // namespace rollscope
