// What the gridless duel leaves out of a Technique, a Charm or a status.
#pragma once

#include "engine/games/sword_x_staff/content/ability.hpp"
#include "engine/games/sword_x_staff/content/written.hpp"

namespace rollscope::sxs {

using Omissions = std::vector<Omission>;

// Aims and areas are not among them, since every Technique has those and reports say so once.
Omissions omitted_off_grid(const Skill& skill, const WrittenSkill& written);
Omissions omitted_off_grid(const StatusSpec& status);
Omissions omitted_off_grid(const Ability& ability); // but for its skills' and its statuses'

// "The push (no grid)"
std::string describe(const Omission& omission, bool on_grid);

} // namespace rollscope::sxs
