// Where playback rests for a moment or a note, and for how long.
#pragma once

#include "viewer/model/playback/tracks.hpp"

namespace rollscope::viewer {

struct Hold {
    EventIndex event = 0;
    Seconds length{}; // at 1×

    bool operator==(const Hold&) const = default;
};

// Of a note of pages, only as many as anybody is given the time to read.
double letters_to_read(const EventNote& note);

// In order of event, and one for all that falls on an event. The moments are in that order too.
std::vector<Hold> holds_for(const Recording& recording, std::span<const Moment> moments,
                            std::span<const EventNote> notes);

} // namespace rollscope::viewer
