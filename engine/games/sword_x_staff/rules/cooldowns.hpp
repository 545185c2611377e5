// Waiting: a fighter's turn clock, and cooldowns counted in its own turns.
#pragma once

#include "engine/games/sword_x_staff/formulas/pace.hpp"
#include "engine/games/sword_x_staff/rules/fight.hpp"

namespace rollscope::sxs {

template <class F>
double interval_of(F& fight, FighterId id) {
    const FighterState& fighter = fight.state[id];
    if (!(fighter.altered & bit(Stat::spd))) return fight.setup[id].opening_interval;
    return turn_interval<Notes::off>(fighter.sheet[Stat::spd], fight.setup[id].bases.speed_scale)
        .value();
}

template <class F>
void show_cooldowns(F& fight, FighterId id) {
    fight.emit([&] { return event::Cooldowns{id, shown_cooldowns(fight.setup, fight.state, id)}; });
}

template <class F>
void cool_down(F& fight, FighterId id, int turns) {
    fight.state[id].cooled += turns;
    show_cooldowns(fight, id);
}

// A Technique is ready again once more turns than its cooldown have started.
template <class F>
void start_cooldown(F& fight, FighterId id, std::size_t slot) {
    FighterState& caster = fight.state[id];
    const Technique& technique = fight.setup[id].techniques[slot];
    const bool last_use =
        technique.uses > 0 && std::cmp_equal(++caster.casts[slot], technique.uses);
    caster.ready_at[slot] = last_use ? never : caster.cooled + technique.cooldown + 1;
    show_cooldowns(fight, id);
}

template <class F>
bool taunt_forbids(F& fight, FighterId id, std::size_t slot) {
    return fight.state[id].condition.taunted && fight.setup.options.taunt_blocks_support &&
           !fight.setup.content[fight.setup[id].techniques[slot].skill].damaging;
}

// The first slot from `from` on whose Technique can be cast now, else `slot_count`. One that was
// made ready in the middle of the turn waits for the next.
template <class F>
std::size_t ready_slot(F& fight, FighterId id, std::size_t from) {
    const FighterState& caster = fight.state[id];
    if (caster.condition.helpless) return slot_count;
    while (from < slot_count &&
           (caster.ready_at[from] > fight.state.cooled_at_start || taunt_forbids(fight, id, from)))
        ++from;
    return from;
}

} // namespace rollscope::sxs
