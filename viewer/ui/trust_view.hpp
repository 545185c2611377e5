// How far to trust a result, beside it. Both flow down a scrolling region.
#pragma once

#include "engine/analysis/unfinished.hpp"

namespace rollscope::viewer {

void show_warnings(const Trust& trust, const Unfinished& unfinished = {});

// Their count, which a click unfolds into the list.
void show_assumptions(const std::string& id, const Trust& trust);

} // namespace rollscope::viewer
