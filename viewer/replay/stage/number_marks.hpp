// One number as it is drawn: its figures, its label, and the shape that says how it landed.
#pragma once

#include "viewer/model/playback/numbers.hpp"
#include "viewer/replay/stage/stage_frame.hpp"

namespace rollscope::viewer {

struct NumberScale {
    float line = 0;   // the size of the smallest number's letters, in units of the interface
    float growth = 1; // under 1, the larger numbers are less so
};

ImVec2 size_of_number(const StageNumber& number, NumberScale scale);

// A click inspects it. The mark goes on the left, or with `mark_last` on the right, so that the
// figures of a column line up.
void draw_number(StageFrame& stage, Box box, const StageNumber& number, NumberScale scale,
                 double opacity, bool mark_last = false);

} // namespace rollscope::viewer
