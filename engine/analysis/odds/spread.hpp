// How the values of a measure are spread over a batch. Its size has a bound, and parts merge to the
// same result in any order.
#pragma once

#include "engine/analysis/measure.hpp"
#include "engine/analysis/odds/bin.hpp"

#include <vector>

namespace rollscope {

// Every value is in ticks.
struct Spread {
    static constexpr std::int64_t most_cells = 400;
    static constexpr std::int64_t most_ticks = limit::amount * limit::rolls_and_effects;

    struct Extreme {
        std::int64_t ticks = 0;
        Seed seed = limit::seed; // the lowest that has it

        bool operator==(const Extreme&) const = default;
    };

    std::int64_t fights = 0;
    Total sum = 0;
    Total squares = 0;
    Extreme least;
    Extreme greatest;

    // Each cell begins at a multiple of the width, which is the least power of ten that needs no
    // more than `most_cells`. They run from that of the least value to that of the greatest.
    std::int64_t width = 1;
    std::vector<Bin> cells;

    void add(Seed seed, std::int64_t ticks);
    void merge(const Spread& other);
    bool is_sound() const; // for one that was read from a file
    bool operator==(const Spread&) const = default;
};

// With its 95% interval, in the measure's own unit.
struct MeanOfMeasure {
    double value = 0;
    double low = 0;
    double high = 0;

    double margin() const { return (high - low) / 2; }
};

// There must be a fight.
MeanOfMeasure mean_of(const Spread& spread, const Measure& measure);

// In the measure's own unit. A bar of whole numbers holds both of its ends. One of a share holds
// `to` only if that is also its `from`.
struct MeasureBar {
    double from = 0;
    double to = 0;
    Bin fights;

    std::string label(const Measure& measure) const; // "2", "100–149", "−10% to −5%"
};

// Up to 32 of one round width, from the least value to the greatest. Some may be empty.
std::vector<MeasureBar> bars_of(const Spread& spread, const Measure& measure);

} // namespace rollscope
