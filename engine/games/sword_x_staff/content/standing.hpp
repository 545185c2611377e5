// A character's standing: its level, its rank and the level of its skills.
#pragma once

#include "engine/games/sword_x_staff/content/written.hpp"

namespace rollscope::sxs {

// A level gives the rank, a rank gives the level, and either gives the skill level.
void fill_in_standing(Value& scenario, const Value& content);

// A rank that the fighter's level cannot have.
Problems standing_breaches(const Value& fighter, const Value& content);

// Says what to write if the character is left with no rank or no skill level.
void require_standing(const Character& character, Problems& problems);

struct Standing {
    RankBases bases;
    std::string title; // "Champion III", or below its cap "Champion I (level 103)"
};

// The character has a rank.
Standing standing_of(const Character& character, const Value& content);

} // namespace rollscope::sxs
