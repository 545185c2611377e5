// One frame of a clip: the stage under a strip with the title, the seed and the clock.
#pragma once

#include "viewer/model/document/branches.hpp"
#include "viewer/model/playback/looks.hpp"
#include "viewer/model/playback/playback.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

// Both scale with the box, so that a preview is the clip in small.
void draw_clip_title(Box strip, const Playback& playback, const Branch& fight);
void draw_clip_frame(Box box, const Playback& playback, const Branch& fight, const Looks& looks);

} // namespace rollscope::viewer
