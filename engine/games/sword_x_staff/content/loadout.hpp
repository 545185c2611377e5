// Who may equip what, and at which rank.
#pragma once

#include "engine/games/sword_x_staff/content/scaling.hpp"
#include "engine/sim/game.hpp"

namespace rollscope::sxs {

// A class equips from itself and its ancestors.
std::optional<std::string> objection(const Candidate& candidate);

// A rank and a skill level have no default: another character's would give other odds.
Problems missing_standing(const Value& fighter);

// The fighter has a skill level.
Scaling scaling_of(const Candidate& candidate);

// How many elements other than Physical the fighter's damaging Techniques have between them.
int elements_equipped(const Value& content, const Value& fighter);

// "Warrior or Mage"; empty for an entry that anyone can equip.
std::string learners(const Candidate& candidate);

} // namespace rollscope::sxs
