// The summary of the fight: the verdict, its moments, bars by source, each fall, and the luck.
#pragma once

#include "viewer/model/playback/playback.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

// It has as many columns as the box has room for. Gives the event of a moment, a fall or a blow
// that was clicked.
std::optional<EventIndex> draw_summary(Box box, const Playback& playback);

} // namespace rollscope::viewer
