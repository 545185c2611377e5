// The turn clock: who goes next.
#include "engine/games/sword_x_staff/rules/fight.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

// These keep apart the ties of the set-up phase and those for a turn.
constexpr Salt opening_tie = axis::hit(0);
constexpr Salt turn_tie = axis::hit(2);

// Each in turn rolls to go first among those that are left, so all are as likely. `earlier` counts
// the turns, or the places in the opening order, that have been given out.
FighterId break_tie(Fight& fight, const FighterList& tied, Salt kind, int earlier) {
    for (std::size_t i = 0; i + 1 < tied.size(); ++i) {
        const int own_turns = fight.state[tied[i]].turn;
        const DicePlace place = fight.origin().within(axis::turn(own_turns) +
                                                      axis::occurrence(earlier - own_turns) + kind);
        const std::size_t left = tied.size() - i;
        Number chance{left == 2 ? "A coin" : "One of those tied", 1.0 / static_cast<double>(left),
                      Unit::rate};
        if (fight.chance(rule::tie, fight.site(place, tied[i], tied[i + 1]), std::move(chance)))
            return tied[i];
    }
    return tied[tied.size() - 1];
}

// The turn of a fighter that has fallen never comes.
double due_at(const FighterState& fighter) {
    return fighter.standing() ? fighter.clock : std::numeric_limits<double>::infinity();
}

} // namespace

double interval_of(const FighterState& fighter) {
    return fighter.build->interval.interval<notes>(fighter.sheet, fighter.build->bases).value();
}

FighterState& next_to_act(Fight& fight) {
    State& state = fight.state;
    FighterState* first = state.roster.bodies().data();
    bool tie = false;
    for (FighterState& fighter : state.roster.bodies().subspan(1)) {
        if (due_at(fighter) > due_at(*first)) continue;
        tie = due_at(fighter) == due_at(*first);
        first = &fighter;
    }
    if (!tie) return *first;
    const FighterList tied = state.roster.everyone().filtered(
        [&](FighterId id) { return due_at(state[id]) == due_at(*first); });
    // A companion that acts at once follows its caller, whoever else is due.
    const FighterList called = tied.filtered([&](FighterId id) {
        return state[id].turn == 0 && state[id].build->companion.acts_at_once;
    });
    return state[break_tie(fight, called.empty() ? tied : called, turn_tie, state.turns_begun)];
}

// The highest SPD first, whatever the speed scales of their ranks.
FighterList opening_order(Fight& fight) {
    const auto spd = [&](FighterId id) { return fight.state[id].sheet[Stat::spd]; };
    FighterList order;
    for (FighterList left = fight.state.roster.everyone(); !left.empty();) {
        const double highest = spd(std::ranges::max(left, {}, spd));
        const FighterList tied = left.filtered([&](FighterId id) { return spd(id) == highest; });
        const FighterId first = break_tie(fight, tied, opening_tie, static_cast<int>(order.size()));
        order.push_back(first);
        left.erase(std::ranges::find(left, first));
    }
    return order;
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
