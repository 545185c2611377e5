// Whether the steps of a number add up, allowing for figures that were rounded when printed.
#pragma once

#include "engine/timeline/arithmetic.hpp"
#include "engine/timeline/events.hpp"

namespace rollscope {

// The first of an event's steps that does not follow, or else steps that end elsewhere than at the
// number used. `at_limit`: a damage or a heal left HP at 0 or full, which may have cut its amount.
std::optional<std::string> fault_in_steps(const Event& event, bool at_limit);

} // namespace rollscope
