// What one lane of the timeline holds: actions, hits, statuses and ticks.
#pragma once

#include "viewer/model/playback/lane_layout.hpp"
#include "viewer/replay/timeline/track_area.hpp"

namespace rollscope::viewer {

// Actions as blocks, with a mark for each hit, and for each tick whose status is not shown.
void draw_actions(TrackArea& area, Box box, const LaneSlot& slot);

// Spans with their stacks, and a mark for each tick.
void draw_statuses(TrackArea& area, Box box, const StatusRow& row);

Rgba colour_of(const StatusSpan& span, const Looks& looks);

} // namespace rollscope::viewer
