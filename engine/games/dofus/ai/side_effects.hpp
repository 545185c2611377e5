// Whether a cast would work for the wrong side.
#pragma once

#include "engine/games/dofus/rules/board.hpp"

namespace rollscope::dofus {

// A cast that the fighter whose turn it is thinks of making, perhaps after a walk to `from`.
struct ProposedCast {
    const Spell& spell;
    Cell from;
    Cell aim;
    std::optional<FighterId> ordered_on; // whom an order names, and so wants it to reach
};

// Bar::hurts_ally or Obstacle::helps_enemy if any outcome of its dice could do so, else
// Obstacle::none.
Obstacle side_effect_of(const Board& board, const ProposedCast& cast);

} // namespace rollscope::dofus
