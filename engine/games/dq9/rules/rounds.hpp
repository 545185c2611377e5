// The course of a battle: its opening, each round's commands and order, and each round's end.
#pragma once

#include "engine/games/dq9/rules/spoils.hpp"
#include "engine/games/dq9/rules/turns.hpp"

namespace rollscope::dq9 {

template <class F>
[[gnu::noinline]] void open_battle(F fight) {
    State& state = fight.state;
    int deftness = 0;
    for (const FighterId id : state[party_side]) {
        const Build& build = fight.build(id);
        deftness = std::max(deftness, build.sheet[Stat::deftness]);
        if (build.opening_glow && build.coup) set_status(fight, id, Status::glow);
    }
    for (const Side side : {party_side, monster_side})
        for (const FighterId id : state[side])
            if (const int tier = fight.build(id).opening_tension; tier > 0)
                set_status(fight, id, Status::tension, tier);
    for (const FighterId id : state[monster_side]) roll_hp(fight, id);

    const FighterId first = state[party_side][0];
    state.opening = fight.setup.options.opening;
    if (state.opening >= Opening::random) {
        const int surprise = 2 + deftness / 20 + (state.opening == Opening::from_behind ? 10 : 0);
        const std::array weights{98.0 - surprise, static_cast<double>(surprise), 2.0};
        state.opening = static_cast<Opening>(
            fight.pick(rule::opening, fight.site(fight.origin(), first, first), weights,
                       [](std::size_t i) { return all_names<Opening>[i]; }));
    }
    if (state.opening != Opening::normal)
        fight.note(first, state.opening == Opening::surprise ? "takes the monsters by surprise"
                                                             : "is ambushed");
}

// A flight or a co-op is one member's action for the whole party. Gives that member.
template <class F>
std::optional<FighterId> give_commands(F& fight) {
    State& state = fight.state;
    const Fighters& party = state[party_side];

    const Order* co_op = nullptr;
    std::size_t coups = 0;
    for (const FighterId id : party) {
        const Build& build = fight.build(id);
        const auto [command, order, off_plan, unarmed] =
            fight.explained(id, [&](event::Decision* explanation) {
                return deliberate(fight.battle(), id, explanation);
            });
        state[id].command = command;
        if (off_plan != Obstacle::none)
            fight.emit([&] {
                return event::Note{id,
                                   "skips the line of its plan: " + std::string{name_of(off_plan)}};
            });
        if (unarmed)
            fight.emit([&] {
                return event::Note{
                    id, "cannot use " + build.skills[unarmed->slot].skill.name + ": " +
                            std::string{name_of(fight.battle().obstacle_to(id, unarmed->slot))}};
            });
        if (command.kind != Command::Kind::use) continue;
        if (command.slot == build.flee) return id;
        coups += command.slot == build.coup ? 1 : 0;
        if (!co_op && order && !order->co_op.empty()) co_op = order;
    }
    if (coups == 0 || (coups < most_members && !companions_join(fight.battle(), co_op)))
        return std::nullopt;
    const auto chosen = fight.explained(party[0], [&](event::Decision* explanation) {
        return choose_co_op(fight.battle(), co_op, explanation);
    });
    if (chosen) state[chosen->first].command = chosen->second;
    return chosen.transform([](const auto& one) { return one.first; });
}

// Those of the monsters who act in this round.
template <class F>
Fighters ready_monsters(F& fight, Opening opening) {
    const Fighters& monsters = fight.state[monster_side];
    Fighters acting;
    for (const FighterId id : monsters)
        if (opening == Opening::normal ||
            (opening == Opening::ambush &&
             (id == monsters[0] ||
              fight.flip(rule::ambush, fight.round_site(id), "Two in three", 0.67))))
            acting.push_back(id);
    for (const FighterId id : acting) ready_monster(fight, id);
    return acting;
}

// Only the party's flight comes before all else.
inline Haste haste_of(const Battle& battle, FighterId id) {
    const Command& command = battle.state[id].command;
    if (command.kind != Command::Kind::use) return Haste::normal;
    const Haste haste = battle.skill(id, command.slot).haste;
    return haste == Haste::flight && battle.side(id) == monster_side ? Haste::normal : haste;
}

template <class F>
void begin_round(F& fight) {
    State& state = fight.state;
    if (state.progress.round == 0) open_battle(fight);
    const Opening opening = ++state.progress.round == 1 ? state.opening : Opening::normal;
    fight.open([&] { return event::Round{state.progress.round}; });
    state.combo = {};
    state.queue.clear();
    state.next_in_queue = 0;
    const auto sole = opening == Opening::ambush ? std::nullopt : give_commands(fight);
    for (const FighterId id : state[party_side])
        if (sole && id != sole) state[id].command = {};

    const Fighters monsters = ready_monsters(fight, opening);

    std::array<double, most_members + most_monsters> ranks;
    const auto enqueue = [&](FighterId id) {
        const Haste haste = haste_of(fight.battle(), id);
        const float share = fight.real(rule::initiative, fight.round_site(id), 0.51F, 1.0F);
        const double rank = static_cast<double>(index(haste) * (highest_stat + 1)) +
                            static_cast<float>(state[id].sheet[Stat::agility]) * share;
        std::size_t at = state.queue.size();
        for (state.queue.push_back(id); at > 0 && ranks[at - 1] < rank; --at) {
            ranks[at] = ranks[at - 1];
            std::swap(state.queue[at], state.queue[at - 1]);
        }
        ranks[at] = rank;
    };
    for (const FighterId id : state[party_side]) {
        ++state[id].rounds_alive;
        if (opening != Opening::ambush && sole.value_or(id) == id) enqueue(id);
    }
    for (const FighterId id : monsters) enqueue(id);
    fight.wait(pause::before_round);
}

// Regeneration, then poison.
template <class F>
[[gnu::noinline]] void upkeep(F fight, FighterId id) {
    FighterState& fighter = fight.state[id];
    const Build& build = fight.build(id);
    const Author self{id, build.passives};
    const auto tick = [&](Status status) {
        show_status(fight, id, *held_of(fighter, status), StatusChange::ticked);
        return fight.under_last();
    };
    if (fighter.has(Status::right_as_rain)) {
        const auto rain = tick(Status::right_as_rain);
        typename F::Number amount{"Half the level", build.level / 2, Unit::amount};
        fight.mend(id, fighter.max_hp(), self, std::move(amount.at_least("Never under 10", 10)));
    }
    if (build.regeneration > 0 && fighter.hp < fighter.max_hp())
        fight.mend(id, fighter.max_hp(), self,
                   typename F::Number{"Gear", build.regeneration, Unit::amount});
    if (fighter.has(Status::focus_pocus)) {
        const auto focus = tick(Status::focus_pocus);
        fight.add_mp(id, std::max(3, build.level / 10));
    }
    if (build.talents[Talent::wand_mp] && build.wand)
        fight.add_mp(id, 1 + static_cast<int>(fight.real(rule::mp, fight.round_site(id), 0,
                                                         static_cast<float>(build.level) / 10)));
    const bool strict = fight.decompiled(Dispute::poison);
    if (fighter.has(Status::envenomation) || (fighter.has(Status::poison) && !strict)) {
        const auto poison =
            tick(fighter.has(Status::poison) ? Status::poison : Status::envenomation);
        typename F::Number amount{"Max HP", fighter.max_hp(), Unit::amount};
        amount.divide("A sixteenth", 16).round_down("Rounded down");
        if (strict) amount.at_least("Never under 1", 1).at_most("Never over 999", 999);
        wound(fight, id, self, std::move(amount));
    }
    fight.wait(pause::between_hits);
}

template <class F>
void end_round(F& fight) {
    constexpr StatusMask ticking =
        statuses::poisons | bit(Status::right_as_rain) | bit(Status::focus_pocus);
    State& state = fight.state;
    fight.close();
    for (std::size_t i = 0; i < state.count && !fight.over(); ++i) {
        const auto id = static_cast<FighterId>(i);
        const FighterState& fighter = state[id];
        if (((fighter.mask & ticking) != 0 || fighter.build->regeneration > 0 ||
             fighter.build->wand) &&
            fighter.standing())
            upkeep(fight, id);
        if (fighter.mask != 0 && !fight.over())
            age_statuses<Clock::round>(fight, fight.round_site(id));
    }
    state.capped = !fight.over() && fight.in_last_round();
    if (state.capped) state.progress.halt();
}

template <class F>
void play_action(F& fight) {
    State& state = fight.state;
    if (state.next_in_queue == state.queue.size()) begin_round(fight);
    const FighterId id = state.queue[state.next_in_queue];
    if (state.actions_left == 0) state.actions_left = state[id].actions;
    take_turn(fight, id);
    fight.close();
    state[id].take_next_command();
    if (--state.actions_left == 0 || !state[id].standing()) {
        state.actions_left = 0;
        do ++state.next_in_queue;
        while (state.next_in_queue < state.queue.size() &&
               !state[state.queue[state.next_in_queue]].standing());
        if (state.next_in_queue == state.queue.size() && !fight.over()) end_round(fight);
    }
    if (state.progress.outcome == victory(party_side)) give_spoils(fight);
    fight.conclude(state.capped);
}

} // namespace rollscope::dq9
