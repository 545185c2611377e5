// The arena of a fight that has a map: where the board goes, and the fighters on it.
#pragma once

#include "viewer/model/playback/captions.hpp"
#include "viewer/replay/stage/layout.hpp"
#include "viewer/replay/stage/stage_frame.hpp"

namespace rollscope::viewer {

// Also gives the stage its board, between the plates. In a duel the view is closer, and each
// character has a column for its numbers under its plate.
Layout grid_layout(StageFrame& stage, const Sides& sides, bool duel, BoardView& view);

// Adds to the layout where each fighter is.
void draw_grid_stage(StageFrame& stage, Box scene, Layout& layout,
                     std::span<const MomentCaption> moments);

} // namespace rollscope::viewer
