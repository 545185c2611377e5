// Zooming and panning the live stage's grid, and what its cells say when they are pointed at.
#pragma once

#include "viewer/replay/stage/stage_frame.hpp"

namespace rollscope::viewer {

// Before the stage's hotspots, since they lie over them.
void draw_board_buttons(const StageFrame& stage, BoardView& view);

// After the hotspots, since the board lies under them. `covered` is whether one has the pointer.
void move_board_by_mouse(const StageFrame& stage, BoardView& view, bool covered);

} // namespace rollscope::viewer
