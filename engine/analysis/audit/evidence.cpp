#include "engine/analysis/audit/evidence.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rollscope {

void Evidence::Purse::multiply(double factor) {
    fraction *= factor;
    if (fraction > 1e-9 && fraction < 1e9) return;
    int shift = 0;
    fraction = std::frexp(fraction, &shift);
    exponent += shift;
}

void Evidence::add(double outcome, double mean) {
    ++count_;
    outcomes_ += outcome;
    means_ += mean;
    for (std::size_t i = 0; i < ratios.size(); ++i) {
        const double gain = ratios[i] - 1;
        purses_[2 * i].multiply((1 + gain * outcome) / (1 + gain * mean));
        purses_[2 * i + 1].multiply((1 + gain * (1 - outcome)) / (1 + gain * (1 - mean)));
    }
}

double Evidence::winnings() const {
    double total = 0;
    for (const auto& [fraction, exponent] : purses_)
        total +=
            std::ldexp(fraction, static_cast<int>(std::clamp<std::int64_t>(exponent, -900, 900)));
    return total / static_cast<double>(purses_.size());
}

// At z standard errors the best bet has won e^(z²/2), and about a tenth of the stake was on it.
double errors_to_win(double needed) {
    constexpr double nine_in_ten = 1.28;
    int doublings = 0;
    std::frexp(10 * needed, &doublings);
    return std::sqrt(2 * std::numbers::ln2 * doublings) + nine_in_ten;
}

} // namespace rollscope
