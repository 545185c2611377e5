// A measure over pairs of fights on the same dice, as exact totals, and what they estimate.
#pragma once

#include "engine/analysis/odds/spread.hpp"
#include "engine/analysis/statistics.hpp"

namespace rollscope {

struct PairedValues {
    Spread before;
    Spread after;
    Spread differences;
    std::int64_t differing = 0;

    void add(Seed seed, std::int64_t was, std::int64_t is); // in ticks
    std::int64_t count() const { return differences.fights; }

    // Bonett and Price's interval, for any values: two more pairs are imagined, which differ by the
    // whole range of 0 and the values, one up and one down. So it is never empty, however few pairs
    // differ, and for values of 0 and 1 it is that of Pairs.
    Change change(const Measure& measure) const;

    std::optional<double> saving() const; // as in Pairs
    bool operator==(const PairedValues&) const = default;
};

} // namespace rollscope
