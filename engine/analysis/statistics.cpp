#include "engine/analysis/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace rollscope {

Share share_of(std::int64_t count, std::int64_t total) {
    if (total == 0) return {};

    constexpr double z = z_of_95;
    const auto n = static_cast<double>(total);
    const double p = static_cast<double>(count) / n;
    const double centre = p + z * z / (2 * n);
    const double spread = z * std::sqrt(p * (1 - p) / n + z * z / (4 * n * n));
    const double scale = 1 + z * z / n;
    return {p, count == 0 ? 0 : (centre - spread) / scale,
            count == total ? 1 : (centre + spread) / scale};
}

Change Change::times(double factor) const {
    return {value * factor, std::min(low * factor, high * factor),
            std::max(low * factor, high * factor)};
}

void Pairs::add(bool was, bool is) {
    merge({1, was ? 1 : 0, is && !was ? 1 : 0, was && !is ? 1 : 0});
}

void Pairs::merge(const Pairs& other) {
    count += other.count;
    before += other.before;
    gained += other.gained;
    lost += other.lost;
}

std::optional<double> Pairs::saving() const {
    const auto share = [&](std::int64_t part) { return share_of(part, count).value; };
    const auto variance = [&](std::int64_t part) { return share(part) * (1 - share(part)); };
    const double mean = share(gained) - share(lost);
    const double paired = share(gained + lost) - mean * mean;
    if (gained + lost < enough_to_tell_a_saving || paired <= 0) return std::nullopt;
    return (variance(before) + variance(after())) / paired;
}

Change Pairs::change() const {
    if (count == 0) return {0, -1, 1};
    const auto n = static_cast<double>(count + 2);
    const double up = static_cast<double>(gained + 1) / n;
    const double down = static_cast<double>(lost + 1) / n;
    const double spread = z_of_95 * std::sqrt((up + down - (up - down) * (up - down)) / n);
    return {static_cast<double>(gained - lost) / static_cast<double>(count),
            std::max(-1.0, up - down - spread), std::min(1.0, up - down + spread)};
}

} // namespace rollscope
