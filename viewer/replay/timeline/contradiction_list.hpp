// Where a log contradicts itself: the mark, the count that opens a list, and an event's own text.
#pragma once

#include "viewer/model/playback/playback.hpp"
#include "viewer/ui/draw.hpp"

namespace rollscope::viewer {

constexpr Rgba contradiction_colour = rgb(0xff5c8a);

void draw_contradiction_mark(ImVec2 centre, float radius); // a warning triangle

// Both are nothing for a fight that has no contradiction.
float contradiction_count_width(const Recording& recording);
void draw_contradiction_count(Box box, Playback& playback);

void show_contradiction_at(const Recording& recording, EventIndex event); // if it has one

} // namespace rollscope::viewer
