#include "engine/analysis/statistics.hpp"

#include <cmath>

namespace rollscope {

Share share_of(std::int64_t count, std::int64_t total) {
    if (total == 0) return {};
    constexpr double z = 1.959963984540054;
    const auto n = static_cast<double>(total);
    const double p = static_cast<double>(count) / n;
    const double centre = p + z * z / (2 * n);
    const double spread = z * std::sqrt(p * (1 - p) / n + z * z / (4 * n * n));
    const double scale = 1 + z * z / n;
    return {p, count == 0 ? 0 : (centre - spread) / scale,
            count == total ? 1 : (centre + spread) / scale};
}

} // namespace rollscope
