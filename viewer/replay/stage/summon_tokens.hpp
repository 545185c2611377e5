// On a grid a summon has no plate, but a small portrait beside its owner's, ringed with its HP.
// A narrow stage has no room for them.
#pragma once

#include "viewer/replay/stage/layout.hpp"
#include "viewer/replay/stage/stage_frame.hpp"

namespace rollscope::viewer {

constexpr float token_room = 21; // beside a plate, in units of the interface

void draw_summon_tokens(StageFrame& stage, const Layout& layout);

} // namespace rollscope::viewer
