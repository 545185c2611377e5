// What heads an event in the inspector.
#pragma once

#include "viewer/model/playback/tracks.hpp"

namespace rollscope::viewer {

struct Headline {
    std::string text;   // "Eclipse Slash, critical"
    std::string figure; // "21,610"
};

Headline headline_of(const Recording& recording, EventIndex event);

} // namespace rollscope::viewer
