// Effects, triggers and statuses in words.
#pragma once

#include "engine/games/sword_x_staff/content/ability.hpp"

namespace rollscope::sxs {

using Lines = std::vector<std::string>;

std::string capitalised(std::string_view text);
std::string describe(const Modifier& modifier);
std::string describe(const TriggerSpec& trigger);
Lines describe(const Skill& skill);
Lines describe(const StatusSpec& status);

} // namespace rollscope::sxs
