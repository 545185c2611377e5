// The arena behind the fighters.
#pragma once

#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

// `floor` is the ellipse on which the fighters stand; the horizon is just above it.
void draw_backdrop(Box stage, Box floor);

} // namespace rollscope::viewer
