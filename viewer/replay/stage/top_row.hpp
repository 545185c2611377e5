// The top of the stage: the turns that are due, battlefield effects and the round.
#pragma once

#include "viewer/model/playback/captions.hpp"
#include "viewer/replay/stage/stage_frame.hpp"

namespace rollscope::viewer {

// A moment's banner takes the middle of the row while it lasts.
void draw_top_row(StageFrame& stage, Box row, std::span<const MomentCaption> moments);

} // namespace rollscope::viewer
