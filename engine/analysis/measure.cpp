#include "engine/analysis/measure.hpp"

#include "engine/base/figures.hpp"

#include <cmath>

namespace rollscope {

std::string Measure::text_of(double value) const {
    const double size = std::abs(value);
    const int decimals = size >= 1'000 ? 0 : size >= 100 ? 1 : size >= 1 ? 2 : size >= 0.01 ? 3 : 6;
    const std::string text = is_share ? percent(size, 1) : decimal(size, decimals);
    return value < 0 && text != "0" ? "−" + text : text;
}

} // namespace rollscope
