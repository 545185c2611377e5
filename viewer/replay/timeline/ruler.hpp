// The timeline's scales: the ruler in seconds, the rounds, and the selected span over them.
#pragma once

#include "viewer/replay/timeline/track_area.hpp"

namespace rollscope::viewer {

// Its times read as the clock's do.
void draw_ruler(const TrackArea& area, Box box);

// Round numbers in `row`, with a line down through the tracks. None is put on what is `taken`.
void draw_rounds(const TrackArea& area, Box row, std::span<const Box> taken);

// Lit through all the tracks, with a handle at each end in the ruler.
void draw_span(const TrackArea& area, Box ruler, Stretch span);

// From under the ruler.
void draw_playhead(const TrackArea& area, Box ruler);

} // namespace rollscope::viewer
