// The groups of controls that the transport is made of. Each cuts its room off the left of a row.
#pragma once

#include "viewer/model/playback/time_axis.hpp"
#include "viewer/replay/run_to_control.hpp"

namespace rollscope::viewer {

inline EventFilter any_moment() { return {.sought = Sought::moments}; }

void draw_play_buttons(Box& row, Playback& playback);

// Every size of step side by side if that is `spread`, and else a list of them.
void draw_stride(Box& row, Playback& playback, bool spread);

void draw_speed(Box& row, Playback& playback);
void draw_moments(Box& row, Playback& playback, RunToControl& run_to);
void draw_zoom(Box& row, TimeAxis& axis, Seconds playhead);

} // namespace rollscope::viewer
