// A chance or a mean along the range of one number, as a curve with a band.
#pragma once

#include "engine/analysis/compare/weights.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

// Gives the value that the mouse points at.
std::optional<double> draw_sweep(Box box, const Sweep& sweep);

} // namespace rollscope::viewer
