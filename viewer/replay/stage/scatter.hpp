// Numbers that look random and are the same in every frame, for stars and sparks.
#pragma once

#include "engine/sim/place.hpp"

namespace rollscope::viewer {

// From 0 to 1.
inline float scatter(std::size_t thing, int aspect) {
    return static_cast<float>(DicePlace::of_seed(thing).at(axis::occurrence(aspect)).draw());
}

} // namespace rollscope::viewer
