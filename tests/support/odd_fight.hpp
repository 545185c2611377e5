// Fights that a replay may hold and no game would play.
#pragma once

#include "engine/timeline/timeline.hpp"

namespace rollscope::test {

// From one event to some eighty, in any order, with any causes or none, no cards, times that may
// stand still or leap, and amounts up to the limit. The same seed gives the same fight.
Timeline odd_fight(Seed seed);

} // namespace rollscope::test
