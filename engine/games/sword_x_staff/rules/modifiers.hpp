// Which of a fighter's statuses change a stat, and by how much.
#pragma once

#include "engine/games/sword_x_staff/setup.hpp"

namespace rollscope::sxs {

// Of Armor break 1 and Armor break 2, only the higher applies.
inline bool outranked(const Setup& setup, const FighterState& holder, const Status& status) {
    return status.level > 0 && std::ranges::any_of(holder.statuses, [&](const Held& held) {
               const Status& other = setup.content[held.status];
               return other.family == status.family && other.level > status.level;
           });
}

// Calls `visit(status, amount)`, oldest status first.
void for_each_modifier(const Setup& setup, const State& state, FighterId id, Stat stat,
                       const auto& visit) {
    for (const Held& held : state[id].statuses) {
        const Status& status = setup.content[held.status];
        if (!(status.touches & bit(stat)) || outranked(setup, state[id], status)) continue;
        for (const Modifier& modifier : status.modifiers)
            if (modifier.stat == stat)
                visit(status, modifier.amount(setup[id].opening) * held.stacks);
    }
}

} // namespace rollscope::sxs
