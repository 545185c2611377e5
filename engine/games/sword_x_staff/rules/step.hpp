// One step of a fight, which is one action.
#pragma once

#include "engine/games/sword_x_staff/rules/fight.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {

// Plays the actor's next cast, and ends its turn if that was the last.
inline void play_turn(Fight& fight, FighterState& actor) {
    State& state = fight.state;
    const bool lost = state.to_cast == 0;
    if (!lost) {
        cast(fight, actor, first_slot(state.to_cast), first_enemy(fight, actor));
        if (fight.over()) return;
        state.to_cast = still_castable(fight, actor, without_first(state.to_cast));
    } else if (actor.standing()) {
        lose_turn(fight, actor);
    }
    if (state.to_cast == 0) end_turn(fight, actor, lost && !summary_of(actor).helpless);
}

inline void advance(Fight& fight) {
    State& state = fight.state;
    if (state.phase != Phase::mid_turn) {
        if (state.phase != Phase::between_turns) play_set_up(fight);
        if (state.phase != Phase::between_turns) return;
        begin_turn(fight);
        if (fight.over()) return;
    }
    play_turn(fight, state[*state.progress.actor]);
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
