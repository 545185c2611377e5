#include "engine/analysis/compare/paired_values.hpp"

#include <cmath>

namespace rollscope {
namespace {

double per_value(Total total, const Spread& spread) {
    return static_cast<double>(total) /
           static_cast<double>(std::max<std::int64_t>(1, spread.fights));
}

double variance_in(const Spread& spread) {
    const double mean = per_value(spread.sum, spread);
    return std::max(0.0, per_value(spread.squares, spread) - mean * mean);
}

} // namespace

void PairedValues::add(Seed seed, std::int64_t was, std::int64_t is) {
    before.add(seed, was);
    after.add(seed, is);
    differences.add(seed, is - was);
    differing += was != is ? 1 : 0;
}

Change PairedValues::change(const Measure& measure) const {
    const auto least = std::min<std::int64_t>({0, before.least.ticks, after.least.ticks});
    const auto most = std::max<std::int64_t>({0, before.greatest.ticks, after.greatest.ticks});
    const double scale = measure.scale();
    // Where every value was 0, nothing tells how large another could be, so it is taken to be 1.
    const double range = most > least ? static_cast<double>(most - least) : scale;
    const auto n = static_cast<double>(count() + 2);
    const double centre = static_cast<double>(differences.sum) / n;
    const double square = (static_cast<double>(differences.squares) + 2 * range * range) / n;
    const double reach = z_of_95 * std::sqrt((square - centre * centre) / n);
    return {per_value(differences.sum, differences) / scale, (centre - reach) / scale,
            (centre + reach) / scale};
}

std::optional<double> PairedValues::saving() const {
    const double paired = variance_in(differences);
    if (differing < Pairs::enough_to_tell_a_saving || paired <= 0) return std::nullopt;
    return (variance_in(before) + variance_in(after)) / paired;
}

} // namespace rollscope
