// The ranges of a check against the game, a line each, with the user's number across them.
#pragma once

#include "engine/report/seen_report.hpp"

namespace rollscope::viewer {

// It flows down a scrolling region.
void show_seen_chart(std::span<const SeenLine> lines, const SeenNumber& seen);

} // namespace rollscope::viewer
