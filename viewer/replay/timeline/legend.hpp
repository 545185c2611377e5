// What each mark of the timeline means, and what the mouse does there.
#pragma once

#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

// A button, and the legend that it opens.
void draw_legend(Box button_box);

} // namespace rollscope::viewer
