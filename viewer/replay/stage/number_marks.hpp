// One number as it is drawn: its figures, its label, and the shape that says how it landed.
#pragma once

#include "viewer/model/playback/numbers.hpp"
#include "viewer/replay/stage/stage_frame.hpp"

namespace rollscope::viewer {

// `line` is the size of the smallest number's letters, in units of the interface.
ImVec2 size_of_number(const StageNumber& number, float line);

// A click inspects it. The mark goes on the left, or with `mark_last` on the right, so that the
// figures of a column line up.
void draw_number(StageFrame& stage, Box box, const StageNumber& number, float line, double opacity,
                 bool mark_last = false);

} // namespace rollscope::viewer
