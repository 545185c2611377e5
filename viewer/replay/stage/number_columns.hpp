// Where an action's numbers and its running total go.
#pragma once

#include "viewer/replay/stage/layout.hpp"
#include "viewer/replay/stage/stage_frame.hpp"

namespace rollscope::viewer {

// Behind each fighter: the total, under it the hits, and at the foot ticks, passives and statuses.
// A number never moves once it has landed, so all of a flurry can be read.
void draw_duel_numbers(StageFrame& stage, const Layout& layout);

void draw_team_counter(StageFrame& stage, const Layout& layout);

// On a card over each fighter's head.
void draw_team_numbers(StageFrame& stage, const Layout& layout);

} // namespace rollscope::viewer
