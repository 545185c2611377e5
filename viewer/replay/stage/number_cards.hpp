// An action's numbers in a team or on a grid.
#pragma once

#include "viewer/replay/stage/layout.hpp"
#include "viewer/replay/stage/stage_frame.hpp"

namespace rollscope::viewer {

// On a card over each fighter's head, or on the nearest free ground with a line to its fighter.
void draw_team_numbers(StageFrame& stage, const Layout& layout);

} // namespace rollscope::viewer
