// What a win brings: experience and drops.
#pragma once

#include "engine/games/dq9/rules/fight.hpp"

namespace rollscope::dq9 {

template <class F>
void roll_drops(F& fight, FighterId id) {
    const FighterId finder = fight.state[party_side][0];
    bool dropped = false;
    for (const std::size_t i : {1, 0}) {
        const Drop& drop = fight.build(id).drops[i];
        const bool sure = fight.state[id].sure_drops[i];
        // It leaves one item at most, but for those that it always leaves.
        const bool displaced = dropped || (i == 1 && !sure && fight.state[id].sure_drops[0]);
        if (drop.name.empty() || (displaced && drop.rate < 1)) continue;
        if (!fight.flip(
                rule::drop,
                fight.site(fight.origin().within(axis::target(index(id)) + axis::occurrence(i)),
                           finder, finder, drop.name),
                sure ? "Made sure" : "Its rate", sure ? 1 : drop.rate))
            continue;
        fight.emit([&] { return event::Reward{finder, drop.name, 1}; });
        dropped = true;
    }
}

template <class F>
[[gnu::noinline]] void give_spoils(F fight) {
    const State& state = fight.state;
    fight.close();
    double won = 0;
    for (std::size_t i = 0; i < state.count; ++i) {
        const auto id = static_cast<FighterId>(i);
        if (fight.build(id).member() || state[id].presence != Presence::defeated) continue;
        won += fight.build(id).experience;
        roll_drops(fight, id);
    }
    Probability<F::notes> total{"The monsters' experience", won, Unit::amount};
    total.multiply("Coup de grâce", state.experience_tenths / 10.0)
        .multiply("Further players", 1 + (fight.setup.options.players - 1) / 10.0)
        .round_down("Rounded down", decimal_slack);
    const auto claim_of = [&](FighterId id) {
        Probability<F::notes> claim{"Level", fight.build(id).level, Unit::amount};
        claim.add("K", experience_constant(total.value()))
            .multiply("Rounds alive", state[id].rounds_alive);
        return claim;
    };
    double claims = 0;
    for (const FighterId id : fight.setup.members) claims += claim_of(id).value();
    for (const FighterId id : fight.setup.members) {
        auto share = total;
        share.multiply("Its claim", claim_of(id))
            .divide("The party's claims", claims)
            .round_up("Rounded up");
        if (share.value() <= 0 || claims == 0) continue;
        const auto gained = static_cast<std::int64_t>(share.value());
        fight.count(Counter::experience, {id, party_side}, gained);
        fight.emit(
            [&] { return event::Reward{id, "experience", gained, std::move(share).steps()}; });
    }
}

} // namespace rollscope::dq9
