// The mark of each kind of moment, the same on the stage, the timeline, the log and the summary.
#pragma once

#include "engine/report/story/moments.hpp"
#include "viewer/ui/draw.hpp"

namespace rollscope::viewer {

Rgba colour_of(MomentKind kind);

// A heart for a save, a skull for a fall, an arrow up for a revival, an hourglass for a lost turn
// and a bolt for a turning point. It fills a circle, and can be told at a radius of 5 pixels.
// Gives the kind's colour, for the words beside it.
Rgba draw_moment_mark(MomentKind kind, ImVec2 centre, float radius, double opacity = 1);

// A speech bubble, for a user's note. Gives its colour.
Rgba draw_note_mark(ImVec2 centre, float radius, double opacity = 1);

} // namespace rollscope::viewer
