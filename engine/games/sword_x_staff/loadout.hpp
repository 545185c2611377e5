// Who may equip what, and at which rank.
#pragma once

#include "engine/core/game.hpp"
#include "engine/games/sword_x_staff/scaling.hpp"

namespace rollscope::sxs {

// A class equips from itself and its ancestors.
std::optional<std::string> objection(const Candidate& candidate);

Scaling scaling_of(const Candidate& candidate);

// How many elements other than Physical the fighter's Techniques have between them.
int elements_equipped(const Value& content, const Value& fighter);

// "Warrior or Mage"; empty for an entry that anyone can equip.
std::string learners(const Candidate& candidate);

} // namespace rollscope::sxs
