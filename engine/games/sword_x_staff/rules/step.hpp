// One step of a fight, which is one action or, on the grid, the way to a decision.
#pragma once

#include "engine/games/sword_x_staff/rules/grid_rules.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {

// Plays the actor's next cast, and ends its turn if that was the last.
inline void play_turn(Fight& fight, FighterState& actor) {
    if (fight.state.turn.to_cast != 0) {
        if (fight.setup.on_grid()) return fight.await_decision(actor.ref.id);
        cast_next(fight, actor, usual_enemy(fight, actor), nullptr);
    }
    if (fight.state.turn.to_cast == 0 && !fight.over()) end_turn(fight, actor);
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
