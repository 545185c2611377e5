// The set-up phase, before round 1.
#include "engine/games/sword_x_staff/rules/grid_rules.hpp"
#include "engine/games/sword_x_staff/rules/triggers.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

// Charms act before any Technique is cast.
void open_fight(Fight& fight) {
    State& state = fight.state;
    state.phase = Phase::set_up;
    fight.emit_all([&] { return shown_battlefield(fight.setup, state); });
    if (!fight.setup.has_set_up_phase) return;
    fight.open([] { return event::Round{0}; });
    fight.wait(pause::before_turn);
    state.openers = opening_order(fight);
    for (const FighterId id : state.openers)
        with_time_to_see(fight, [&] { fire_own(fight, state[id], Moment::battle_start); });
}

// The fighters take turns to cast their pre-battle Techniques. One with no target is not cast, and
// costs nothing. False when none is left.
bool cast_opener(Fight& fight) {
    for (FighterList& queue = fight.state.openers; !queue.empty();) {
        FighterState& caster = fight.state[queue[0]];
        queue.erase(queue.begin());
        const auto& techniques = caster.build->techniques;
        while (caster.next_opener < techniques.size() && in_play(fight, caster) &&
               !summary_of(caster).helpless) {
            const std::size_t slot = caster.next_opener++;
            if (!techniques[slot].before_battle) continue;
            if (!fight.setup.on_grid())
                cast(fight, caster, slot, usual_enemy(fight, caster), nullptr);
            else if (!cast_opener_on_grid(fight, caster, slot))
                continue;
            queue.push_back(caster.ref.id);
            return true;
        }
    }
    return false;
}

} // namespace

// Plays the next action of the set-up phase, or ends that phase.
void play_set_up(Fight& fight) {
    State& state = fight.state;
    if (state.phase == Phase::opening) open_fight(fight);
    if (cast_opener(fight) || fight.over()) return;
    for (FighterState& fighter : state.roster.bodies())
        if (fighter.is_character()) fighter.clock += interval_of(fighter);
    state.phase = Phase::between_turns;
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
