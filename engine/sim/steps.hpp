// The loop that plays a fight. A step ends after an action, or at a decision.
//
// A game's rules give, in their namespace:
//   void advance(Fight&)                              plays on to the end of an action or to
//                                                     `await_decision`
// and if anyone decides:
//   Command usual_command(Fight&, FighterId)          the default policy, which may roll
//   void carry_out(Fight&, FighterId, const Command&)
// and if something is to be handed out once there is an outcome:
//   void give_spoils(Fight&)
//
// A game's matchup.cpp includes this and instantiates `play_steps`.
#pragma once

#include "engine/base/stopping.hpp"
#include "engine/sim/steering.hpp"

namespace rollscope {

template <class Setup, Notes Noted>
void play_decision(FightOf<Setup, Noted>& fight, const Steering<Setup>& steering) {
    if constexpr (!std::same_as<typename Setup::Command, NoCommand>) {
        const FighterId id = *fight.state.progress.decider;
        fight.state.progress.decider.reset();
        // The policy runs even if it is overruled, so that later rolls keep their ids.
        auto command = usual_command(fight, id);
        if (steering.overrule) {
            auto changed = command; // so that the policy's own can stay in registers
            steering.overrule(changed);
            command = changed;
        }
        carry_out(fight, id, command);
    }
}

template <class Setup, Notes Noted>
void play_steps(FightOf<Setup, Noted>& fight, const Steering<Setup>& steering) {
    constexpr std::uint32_t laps_to_a_stop_point = 128; // a step that can be slow has its own
    const Progress& progress = fight.state.progress;
    const std::uint32_t actions = progress.actions;
    const bool to_the_end = steering.until == Until::end;
    const auto is_done = [&] {
        return progress.over() || (!to_the_end && steering.is_far_enough(progress, actions));
    };
    for (std::uint32_t lap = 0;; ++lap) {
        if (lap % laps_to_a_stop_point == 0) stop_point();
        if (progress.decider) {
            play_decision(fight, steering);
            if (is_done()) break;
            if (progress.decider) continue;
        }
        advance(fight);
        if (is_done()) break;
    }
    if (!progress.over()) return;
    if constexpr (requires { give_spoils(fight); })
        if (progress.outcome) give_spoils(fight);
    fight.conclude(fight.setup.header.round_cap != 0);
}

} // namespace rollscope
