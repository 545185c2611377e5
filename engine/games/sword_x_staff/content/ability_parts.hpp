// Ways through all that a Technique or a Charm leads to.
#pragma once

#include "engine/games/sword_x_staff/content/ability.hpp"

namespace rollscope::sxs {

// A Charm's own, and those of its statuses.
void for_each_trigger(const Ability& ability, const auto& visit) {
    for (const TriggerSpec& trigger : ability.triggers) visit(trigger);
    for (const StatusSpec& status : ability.statuses)
        for (const TriggerSpec& trigger : status.triggers) visit(trigger);
}

// Calls `visit(effect, trigger)`. The trigger is null for an effect of a hit, a strike's included.
void for_each_effect(const Ability& ability, const auto& visit) {
    for (const Skill& skill : ability.skills)
        for (const SkillHit& hit : skill.hits)
            for (const Effect& effect : hit.effects)
                visit(effect, static_cast<const TriggerSpec*>(nullptr));
    for_each_trigger(ability, [&](const TriggerSpec& trigger) {
        for (const Effect& effect : trigger.effects) visit(effect, &trigger);
    });
}

inline bool gives(const Effect& effect, const StatusSpec& status) {
    if (const auto* one_of = effect.as<effect::ApplyOne>())
        return std::ranges::contains(one_of->choices, &status, &effect::Apply::status);
    const auto* apply = effect.as<effect::Apply>();
    return apply && apply->status == &status;
}

} // namespace rollscope::sxs
