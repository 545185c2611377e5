// How a Technique is aimed, with defaults for what its entry leaves out.
#pragma once

#include "engine/games/sword_x_staff/content/ability.hpp"
#include "engine/games/sword_x_staff/content/written.hpp"

namespace rollscope::sxs {

// The range of a Technique that gives no aim, unless its motion is melee.
constexpr int usual_range = 4;

// `skill` is the Technique's own. What cannot go together is added to `problems`.
Targeting targeting_of(const TechniqueEntry& entry, const Skill& skill, Problems& problems);

} // namespace rollscope::sxs
