// The one call from a Matchup into a game's rules: play on from a state, this far.
#pragma once

#include "engine/sim/fight.hpp"

#include <functional>

namespace rollscope {

enum class Until : std::uint8_t { end, action_done, decision, step_done };

template <class Setup>
struct Steering {
    Until until = Until::end;
    std::function<void(typename Setup::Command&)> overrule; // may change what the policy chose

    // For any `until` but the end. `actions` is the count from which play began.
    bool is_far_enough(const Progress& progress, std::uint32_t actions) const {
        if (until == Until::action_done) return progress.actions != actions && !progress.decider;
        return until == Until::step_done || progress.decider.has_value();
    }
};

// The fight must have no outcome yet. It is defined in steps.hpp, and compiled with the rules.
template <class Setup, Notes Noted>
void play_steps(FightOf<Setup, Noted>& fight, const Steering<Setup>& steering);

} // namespace rollscope
