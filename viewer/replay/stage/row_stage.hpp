// The arena of a fight with no map, in which the sides face each other.
#pragma once

#include "viewer/model/playback/captions.hpp"
#include "viewer/replay/stage/layout.hpp"
#include "viewer/replay/stage/stage_frame.hpp"

namespace rollscope::viewer {

// Adds to the layout where each fighter has run to.
void draw_row_stage(StageFrame& stage, Box scene, Layout& layout,
                    std::span<const MomentCaption> moments);

} // namespace rollscope::viewer
