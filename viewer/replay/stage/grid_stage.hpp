// The arena of a fight that has a map: paths, areas, glyphs and fighters.
#pragma once

#include "viewer/model/playback/captions.hpp"
#include "viewer/replay/stage/layout.hpp"
#include "viewer/replay/stage/stage_frame.hpp"

namespace rollscope::viewer {

// Also gives the stage its board, with `shown` between the plates.
Layout grid_layout(StageFrame& stage, const Sides& sides, BoardView& view);

// Adds to the layout where each fighter is.
void draw_grid_stage(StageFrame& stage, Box scene, Layout& layout,
                     std::span<const MomentCaption> moments);

} // namespace rollscope::viewer
