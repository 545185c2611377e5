// The words under the arena: the commentary, a user's notes, and how the fight ended.
#pragma once

#include "viewer/replay/stage/stage_frame.hpp"

namespace rollscope::viewer {

constexpr float commentary_pitch = 17;
constexpr float least_ending_height = 60; // for the result and a line of why

// The latest sentence at the foot, and above it those before, for as long as they fit whole under
// `ceiling`. Gives the top of what it drew.
float draw_commentary(StageFrame& stage, Box box, float ceiling);

// Of the notes on show, at that width; 0 if there is none.
float notes_height(const Playback& playback, float width);

// They fill the box, and grow up from it as far as their text needs.
void draw_notes(StageFrame& stage, Box box);

void draw_ending(StageFrame& stage, Box box);

} // namespace rollscope::viewer
