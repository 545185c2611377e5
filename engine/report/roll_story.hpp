// A roll told by what came of it, as the lists of turning points need it.
#pragma once

#include "engine/timeline/timeline.hpp"

namespace rollscope {

// "Eclipse Slash's last hit was critical", "Corvus moved to its breath pattern and chose Inferno"
std::string what_came_of(const Timeline& timeline, RollId id);

// The same with the odds that this had: "Eclipse Slash's last hit was critical (27%)".
std::string story_of(const Timeline& timeline, RollId id);

} // namespace rollscope
