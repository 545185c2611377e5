// An action's running total, and in a duel the columns of its numbers.
#pragma once

#include "viewer/replay/stage/layout.hpp"
#include "viewer/replay/stage/stage_frame.hpp"

namespace rollscope::viewer {

// Behind each fighter: the total, under it the hits, and under those ticks, passives and statuses.
void draw_duel_numbers(StageFrame& stage, const Layout& layout);

void draw_team_counter(StageFrame& stage, const Layout& layout);

} // namespace rollscope::viewer
