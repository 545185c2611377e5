// Effects, triggers and statuses in words.
#pragma once

#include "engine/games/sword_x_staff/content/content.hpp"

namespace rollscope::sxs {

using Lines = std::vector<std::string>;

std::string capitalised(std::string_view text);
std::string describe(const Modifier& modifier);
std::string describe(const Trigger& trigger, const Content& content);
Lines describe(const Skill& skill, const Content& content);
Lines describe(const Status& status, const Content& content);

} // namespace rollscope::sxs
