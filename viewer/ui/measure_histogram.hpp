// The values of a measure as bars, each of which leads to one of its fights.
#pragma once

#include "engine/analysis/odds/spread.hpp"
#include "viewer/ui/box.hpp"
#include "viewer/ui/theme.hpp"

namespace rollscope::viewer {

// Returns the lowest seed of the bar that was clicked. The probe knows the bars as ID.0, ID.1...
std::optional<Seed> draw_measure_histogram(const std::string& id, Box box, const Spread& spread,
                                           const Measure& measure, Rgba ink = colour::status);

} // namespace rollscope::viewer
