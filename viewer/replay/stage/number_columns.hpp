// Where an action's numbers and its running total go.
#pragma once

#include "viewer/replay/stage/layout.hpp"
#include "viewer/replay/stage/stage_frame.hpp"

namespace rollscope::viewer {

// Behind each fighter: the total, under it the hits, and under those ticks, passives and statuses.
void draw_duel_numbers(StageFrame& stage, const Layout& layout);

void draw_team_counter(StageFrame& stage, const Layout& layout);

// On a card over each fighter's head, or on the nearest free ground and with its name.
void draw_team_numbers(StageFrame& stage, const Layout& layout);

} // namespace rollscope::viewer
