// The arithmetic of a chart's axes: where a value falls, and which values get a tick.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

namespace rollscope::viewer {

// The values at the two ends of an axis. `from` is less than `to`.
struct AxisScale {
    double from = 0;
    double to = 1;

    // For percentages from `low` to `high`: it has some room round them, is never so narrow that
    // noise would look like a trend, and goes little beyond 0 and 100.
    static AxisScale around_percentages(double low, double high) {
        constexpr double narrowest = 5;
        const double width = std::clamp((high - low) * 1.2, narrowest, 100.0);
        const double start = std::clamp((low + high - width) / 2, 0.0, 100 - width);
        return {start - width * 0.02, start + width * 1.02};
    }

    // Positions go from 0 at one end to 1 at the other.
    double position_of(double value) const { return (value - from) / (to - from); }
    double value_at(double position) const { return std::lerp(from, to, position); }

    // The smallest of 1, 2 or 5 times a power of ten that cuts it into `parts` or fewer.
    double round_step(double parts) const {
        const double least = (to - from) / parts;
        const double power = std::pow(10.0, std::floor(std::log10(least)));
        for (const double factor : {1, 2, 5})
            if (factor * power >= least) return factor * power;
        return 10 * power;
    }

    std::vector<double> multiples_of(double step) const {
        constexpr double slack = 1e-9; // 0.3 / 0.1 comes to just under 3
        std::vector<double> values;
        for (auto n = static_cast<std::int64_t>(std::ceil(from / step - slack));
             static_cast<double>(n) <= to / step + slack; ++n)
            values.push_back(static_cast<double>(n) * step);
        return values;
    }
};

} // namespace rollscope::viewer
