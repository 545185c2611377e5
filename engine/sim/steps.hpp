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
void play_step(FightOf<Setup, Noted>& fight, const Steering<Setup>& steering) {
    using Command = Setup::Command;
    if constexpr (!std::same_as<Command, NoCommand>) {
        if (std::optional<FighterId>& decider = fight.state.progress.decider) {
            const FighterId id = *decider;
            decider.reset();
            // The policy runs even if it is overruled, so that later rolls keep their ids.
            Command command = usual_command(fight, id);
            if (steering.overrule) steering.overrule(command);
            return carry_out(fight, id, command);
        }
    }
    advance(fight);
}

template <class Setup, Notes Noted>
void play_steps(FightOf<Setup, Noted>& fight, const Steering<Setup>& steering) {
    Progress& progress = fight.state.progress;
    const std::uint32_t actions = progress.actions;
    // A `stop_point` whose token is looked up once, since steps are short.
    const std::stop_token never;
    const std::stop_token& stop = stop_of_this_thread ? *stop_of_this_thread : never;
    do {
        if (stop.stop_requested()) [[unlikely]]
            throw Stopped{};
        play_step(fight, steering);
        if (progress.over()) {
            if constexpr (requires { give_spoils(fight); })
                if (progress.outcome) give_spoils(fight);
            return fight.conclude(fight.setup.header.round_cap != 0);
        }
    } while (!steering.is_far_enough(progress, actions));
}

} // namespace rollscope
