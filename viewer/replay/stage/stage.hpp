// The stage: the fight as it looks at the playhead.
#pragma once

#include "viewer/model/playback/looks.hpp"
#include "viewer/model/playback/playback.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

void draw_stage(Box box, Playback& playback, const Looks& looks);

} // namespace rollscope::viewer
