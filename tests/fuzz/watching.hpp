// All that the viewer's model and the story work out from a fight, with what must hold of it.
#pragma once

#include "engine/timeline/timeline.hpp"

namespace rollscope::fuzz {

// A long fight is sampled, or few inputs would be tried.
void watch(const Timeline& timeline);

} // namespace rollscope::fuzz
