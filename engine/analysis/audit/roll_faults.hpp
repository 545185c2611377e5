// Whether a roll's outcome is one that its own figures allow.
#pragma once

#include "engine/analysis/audit/contradictions.hpp"

namespace rollscope {

// The caller fills in the event.
std::optional<Contradiction> fault_in_roll(const event::Roll& roll);

} // namespace rollscope
