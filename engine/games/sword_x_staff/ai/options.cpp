// The plans that are open to the fighter who is deciding, and their keys and labels.
#include "engine/games/sword_x_staff/ai/judge.hpp"
#include "engine/games/sword_x_staff/ai/planner.hpp"

#include <fmt/format.h>

namespace rollscope::sxs {

// A Technique that can be cast is cast: the game lets nobody hold one back.
std::vector<Plan> legal_commands(const Setup& setup, const State& state, FighterId id) {
    std::vector<Plan> plans = Planner{setup, state, state[id]}.all(first_slot(state.turn.to_cast));
    if (plans.empty()) plans.emplace_back();
    return plans;
}

DecisionOption option_of(const Setup& setup, const State& state, FighterId id, const Plan& plan) {
    const FighterState& caster = state[id];
    const std::string& key = caster.build->techniques[first_slot(state.turn.to_cast)].skill->key;
    return {plan.casts ? fmt::format("{}@{},{}/from@{},{}", key, plan.aim.x, plan.aim.y,
                                     plan.stand.x, plan.stand.y)
                       : key + "/hold",
            plan_in_words(setup, state, caster, plan)};
}

} // namespace rollscope::sxs
