// In each round everyone who stands, in order of id, punches a foe or whistles for a pal.
#include "engine/sim/fight_kind.hpp"
#include "engine/sim/steps.hpp"
#include "tests/toy/brawl.hpp"

namespace rollscope::brawl::inline ROLLSCOPE_FIGHT_KIND {

using Fight = FightOf<Setup, notes>;
using Number = Derivation<double, notes>;

constexpr Time action_time{600};
constexpr Hp pal_hp = 5;

void punch(Fight& fight, FighterId id, FighterId target) {
    const FighterState& actor = fight.state[id];
    const RollSite site = fight.site(fight.own_place(id, axis::turn(actor.turns)), id, target);
    fight.credit(actor.punches, &Tally::Credits::uses, 1);
    fight.emit([&] { return event::Action{id, "punch", action_time, ActionKind::cast, target}; });
    const auto action = fight.under_last();
    if (!fight.chance(rule::hit, site, Number{"Aim", actor.aim, Unit::rate})) {
        fight.count(misses, actor.ref);
        return fight.emit([&] { return event::Miss{target, id, "missed"}; });
    }
    const int roll = fight.range(rule::damage, site, 1, actor.might);
    fight.hurt(target, {id, actor.punches}, Number{"Roll", roll, Unit::amount});
    if (fight.state[target].hp > 0) return;
    fight.defeat(target);
    fight.end_if_wiped_out(site.target.side);
}

void whistle(Fight& fight, FighterId id) {
    FighterState& caller = fight.state[id];
    const std::size_t side = index(caller.ref.side);
    FighterState pal{{.hp = pal_hp, .max_hp = pal_hp}, caller.might, caller.aim};
    pal.punches = fight.setup.pal_punches[side];
    --caller.pals;
    fight.emit([&] { return event::Action{id, "whistle", action_time}; });
    // Nothing refers to the fallen, so any of them can be forgotten.
    fight.arrive(fight.setup.pal[side], pal, id, [](FighterId) { return true; });
}

void advance(Fight& fight) {
    State& state = fight.state;
    if (state.queue.empty()) {
        fight.begin_round();
        state.queue =
            state.roster.everyone().filtered([&](FighterId id) { return state[id].standing(); });
    }
    const FighterId id = state.queue[0];
    fight.begin_turn(id, ++state[id].turns);
    fight.await_decision(id);
}

// It whistles when it is alone, and otherwise punches the foe who came last.
Command usual_command(Fight& fight, FighterId id) {
    const State& state = fight.state;
    if (state[id].pals > 0 && state.roster.allies_of(id).size() == 1) return {};
    return {std::ranges::max(state.roster.foes_of(id))};
}

void carry_out(Fight& fight, FighterId id, const Command& command) {
    State& state = fight.state;
    fight.count_action();
    command.punched ? punch(fight, id, *command.punched) : whistle(fight, id);
    fight.wait(action_time);
    state.queue = state.queue.filtered(
        [&](FighterId next) { return next != id && state.roster.stands(next); });
    if (state.queue.empty()) fight.end_round();
}

} // namespace rollscope::brawl::inline ROLLSCOPE_FIGHT_KIND

template void rollscope::play_steps(brawl::Fight&, const Steering<brawl::Setup>&);
