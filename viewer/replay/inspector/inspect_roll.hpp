// One roll, as it flows down the inspector.
#pragma once

#include "engine/timeline/timeline.hpp"

namespace rollscope::viewer {

// The draw against its threshold, range or weights, and the outcome.
void show_draw(const Timeline& timeline, const event::Roll& roll);

// How its chance, or the ends of its range, were worked out.
void show_odds(const event::Roll& roll);

void show_rule(const Timeline& timeline, const event::Roll& roll);

// A row with what was rolled, how it came out and the odds of that. True when it is clicked.
bool roll_row(const Timeline& timeline, const event::Roll& roll, bool with_name, bool chosen);

} // namespace rollscope::viewer
