// The course of a fight: rounds, and who strikes next. A step is one blow.
#include "engine/games/bloodwars/rules/fight.hpp"

namespace rollscope::bloodwars::inline ROLLSCOPE_FIGHT_KIND {
namespace {

void begin_round(Fight& fight) {
    State& state = fight.state;
    state.round_blows = 0;
    state.first_blow = true;
    fight.begin_round();
    for (const FighterId id : state.roster.everyone())
        if (state[id].standing()) set_attacks(fight, id, fight.setup[id].attacks);
    fight.wait(pause::before_round);
}

FighterId next_striker(Fight& fight) {
    const State& state = fight.state;
    const auto score = [&](FighterId id) { return fight.setup[id].initiative; };
    FighterList ready =
        state.roster.everyone().filtered([&](FighterId id) { return state[id].attacks_left > 0; });
    if (fight.setup.options.initiative == Initiative::highest) {
        const double highest = score(std::ranges::max(ready, {}, score));
        ready = ready.filtered([&](FighterId id) { return score(id) == highest; });
    }
    // The roll is nobody's own, and is recorded as that of the first who takes part.
    const FighterRef first = state[ready[0]].ref;
    const DicePlace place = fight.origin().within(axis::turn(state.progress.round) +
                                                  axis::occurrence(state.round_blows));
    return fight.pick_among(rule::initiative, {place, first, first}, ready, score);
}

} // namespace

void set_attacks(Fight& fight, FighterId id, int count) {
    State& state = fight.state;
    state.round_attacks_left += count - std::exchange(state[id].attacks_left, count);
    fight.emit([&] { return event::ResourceChange{id, shown_attacks(fight.setup, state, id)}; });
}

void advance(Fight& fight) {
    State& state = fight.state;
    if (state.round_attacks_left == 0) begin_round(fight);
    fight.close();
    const FighterId striker = next_striker(fight);
    ++state.round_blows;
    take_turn(fight, striker);
    if (state.round_attacks_left == 0) fight.end_round();
}

} // namespace rollscope::bloodwars::inline ROLLSCOPE_FIGHT_KIND
