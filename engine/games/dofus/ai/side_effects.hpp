// Whether a cast would work for the wrong side.
#pragma once

#include "engine/games/dofus/rules/fight_view.hpp"

namespace rollscope::dofus {

// A cast that a fighter thinks of making, perhaps after a walk to `from`.
struct ProposedCast {
    FighterId caster;
    const Spell& spell;
    Cell from;
    Cell aim;
    std::optional<FighterId> ordered_on; // whom an order names, and so wants it to reach
};

// `hurts_ally` or `helps_enemy` if any outcome of its dice could do so, else `none`.
Obstacle side_effect_of(const FightView& view, const ProposedCast& cast);

} // namespace rollscope::dofus
