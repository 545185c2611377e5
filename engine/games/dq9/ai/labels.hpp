// A command in a player's words.
#pragma once

#include "engine/games/dq9/rules/battle.hpp"

namespace rollscope::dq9 {

// Whether the user's aim decides whom the skill reaches. To a monster the party is one group.
inline bool is_aimed(const Build& user, const Skill& skill) {
    return skill.has_one_target() || (skill.is_for_a_group() && user.member());
}

// "Frizz on Slime"
inline std::string label_of(const Battle& battle, FighterId id, Slot slot,
                            std::optional<FighterId> target) {
    const Skill& skill = battle.skill(id, slot);
    if (!target || !is_aimed(battle.build(id), skill)) return skill.name;
    return skill.name + " on " + battle.name(*target) + (skill.is_for_a_group() ? "'s group" : "");
}

} // namespace rollscope::dq9
