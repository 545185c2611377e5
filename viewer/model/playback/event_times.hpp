// Between times on the timeline and the events that happen at them.
#pragma once

#include "engine/report/story/totals.hpp"
#include "viewer/model/playback/tracks.hpp"

namespace rollscope::viewer {

// The count of events, for a time after the last.
EventIndex first_event_from(const Timeline& timeline, Seconds time);

// The first event, for a time before it.
EventIndex last_event_by(const Timeline& timeline, Seconds time);

// Both ends are included. None if nothing happens then.
std::optional<EventSpan> events_within(const Timeline& timeline, Stretch times);

Stretch times_of(const Timeline& timeline, EventSpan span);

// All the events of the round that is under way.
EventSpan round_at(const Recording& recording, Seconds time);

} // namespace rollscope::viewer
