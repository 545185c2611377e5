// The arena of a fight that has a map: paths, areas, glyphs, and fighters with their counters.
#pragma once

#include "viewer/replay/stage/layout.hpp"

namespace rollscope::viewer {

// Gives the places of the plates and floating numbers, which are drawn over it.
Layout draw_grid_stage(Box stage, Box arena, const Sides& sides, Playback& playback,
                       const Looks& looks);

} // namespace rollscope::viewer
