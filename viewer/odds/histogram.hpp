// Fights by some measure as bars, stacked by outcome. Each bar leads to one of its fights.
#pragma once

#include "engine/analysis/odds/odds.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

struct Histogram {
    std::string id;
    std::span<const ByOutcome> bins;
    double first = 0; // where the middle of bin 0 is on the axis
    double step = 1;
    std::string_view unit;
    bool trimmed = false; // the axis covers only the bins that hold a fight
    std::function<std::string(std::size_t bin)> label;

    double middle_of(std::size_t bin) const { return first + step * static_cast<double>(bin); }
};

// Returns the lowest seed of the part of a bar that was clicked.
std::optional<Seed> draw_histogram(Box box, const Histogram& histogram, std::int64_t fights,
                                   std::span<const Fighter> fighters);

} // namespace rollscope::viewer
