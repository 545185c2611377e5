// What the schema files share.
#pragma once

#include "engine/games/dq9/content/written.hpp"

namespace rollscope::dq9 {

constexpr double most_amount = 99'999;

Field skill_field(const char* key, const char* label);
Field optional_flag(const char* key, const char* label);
Field needs_field();

// A record of stats, none of which must be given. Only bonuses can be negative.
Field sheet_field(const char* key, const char* label, bool of_bonuses = false);

} // namespace rollscope::dq9
