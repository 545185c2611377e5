// The buttons that play, pause and step, the speed and the time.
#pragma once

#include "viewer/model/playback/playback.hpp"
#include "viewer/model/playback/time_axis.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

// `stride` is what the two step buttons move by.
void draw_transport(Box box, Playback& playback, TimeAxis& axis, Stride& stride);

} // namespace rollscope::viewer
