// What lies on the floor of a grid: statuses on cells, a cast's area, hits that land, and paths.
#pragma once

#include "viewer/model/playback/board_cues.hpp"
#include "viewer/replay/stage/stage_frame.hpp"

namespace rollscope::viewer {

// The one that is playing; null during a skill that follows it.
const event::Action* action_of(const Playback& playback);

// Under the figures.
void draw_board_marks(StageFrame& stage, std::span<const AreaFlash> flashes);
void draw_path(StageFrame& stage, const Travel& travel);

// Over them: what falls on a cell where nobody stands.
void draw_stray_missiles(const StageFrame& stage, std::span<const AreaFlash> flashes);

} // namespace rollscope::viewer
