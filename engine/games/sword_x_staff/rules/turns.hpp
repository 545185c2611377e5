// The course of a duel: the set-up phase, rounds and turns, one action per step.
#pragma once

#include "engine/games/sword_x_staff/rules/casting.hpp"

namespace rollscope::sxs {

// Playback pauses. They are for the eye and change no result.
namespace pause {
constexpr Time before_turn{250};
constexpr Time after_trigger{650};
constexpr Time lost_turn{700};
} // namespace pause

constexpr Salt turn_start_salt{"turn start"};

// Runs `happen`, and leaves time to see it if it set anything off.
template <class F>
void with_time_to_see(F& fight, const auto& happen) {
    const std::uint32_t before = fight.state.progress.effects;
    happen();
    if (fight.state.progress.effects != before) fight.wait(pause::after_trigger);
}

template <class F>
void show_stage(F& fight, std::optional<int> last_round) {
    if constexpr (F::notes == Notes::on) {
        const auto known = last_round ? stage_statuses(fight.setup, *last_round)
                                      : std::vector<event::Battlefield>{};
        for (const auto& status : stage_statuses(fight.setup, fight.state.progress.round))
            if (!std::ranges::contains(known, status)) fight.emit([&] { return status; });
    }
}

// Whoever has the lower figure, or wins the coin.
template <class F>
FighterId first_of(F& fight, double first, double second) {
    const auto [one, other] = duellists;
    if (first != second) return first < second ? one : other;
    const State& state = fight.state;
    const DicePlace place =
        fight.origin().within(axis::turn(state[one].turn) + axis::occurrence(state[other].turn) +
                              axis::hit(index(state.phase)));
    return fight.chance(rule::tie, fight.site(place, one, other),
                        typename F::Number{"A coin", 0.5, Unit::rate})
               ? one
               : other;
}

template <class F>
void open_fight(F& fight) {
    State& state = fight.state;
    show_stage(fight, std::nullopt);
    if (fight.setup.has_set_up_phase) {
        fight.open([] { return event::Round{0}; });
        fight.wait(pause::before_turn);
        state.actor =
            first_of(fight, interval_of(fight, duellists[0]), interval_of(fight, duellists[1]));
        for (const FighterId id : {state.actor, foe_of(state.actor)})
            with_time_to_see(
                fight, [&] { fire(fight, id, Moment::battle_start, {turn_place(fight, id)}); });
    }
    state.phase = Phase::set_up;
}

// Casts the next pre-battle Technique, the two fighters in turn. False when none is left.
template <class F>
bool cast_opener(F& fight) {
    State& state = fight.state;
    for (const FighterId id : {state.actor, foe_of(state.actor)}) {
        const auto& techniques = fight.setup[id].techniques;
        for (std::uint8_t& slot = state[id].next_opener; slot < techniques.size(); ++slot) {
            if (!techniques[slot].before_battle || state[id].condition.helpless) continue;
            state.actor = foe_of(id);
            cast(fight, id, slot++);
            return true;
        }
    }
    return false;
}

// Plays the next action of the set-up phase, or ends that phase.
template <class F>
[[gnu::noinline]] void set_up(F& fight) {
    State& state = fight.state;
    if (state.phase == Phase::opening) open_fight(fight);
    if (fight.over() || cast_opener(fight)) return;
    for (const FighterId id : duellists) state[id].clock += interval_of(fight, id);
    state.phase = Phase::between_turns;
}

template <class F>
void begin_turn(F& fight) {
    State& state = fight.state;
    fight.close();
    const bool new_round = state.turns_taken % 2 == 0;
    if (new_round) {
        const int round = ++state.progress.round;
        if (fight.setup.options.stage) state.stage_damage = stage_damage<Notes::off>(round).value();
        fight.open([&] { return event::Round{round}; });
        show_stage(fight, round - 1);
    }
    const FighterId id = first_of(fight, state.fighters[0].clock, state.fighters[1].clock);
    FighterState& actor = state[id];
    state.actor = id;

    ++actor.turn;
    state.this_turn = {};
    fight.open([&] { return event::Turn{actor.turn, id, actor.clock}; });
    if (!actor.condition.stunned) cool_down(fight, id, 1);

    with_time_to_see(fight, [&] {
        const DicePlace place = turn_place(fight, id).at(turn_start_salt);
        for (const FighterId holder : duellists)
            if (state[holder].condition.ages_early)
                age_statuses(fight, holder, {place}, [&](const Status& status) {
                    switch (status.ageing) {
                    case Ageing::turn_start: return holder == id;
                    case Ageing::caster_turn: return status.owner.fighter == id;
                    case Ageing::round_start: return new_round;
                    default: return false;
                    }
                });
        fire(fight, id, Moment::turn_start, {place});
    });
    fight.wait(pause::before_turn);
}

template <class F>
void end_turn(F& fight, bool idle) {
    State& state = fight.state;
    const FighterId id = state.actor;
    FighterState& actor = state[id];
    with_time_to_see(fight, [&] {
        const DicePlace place = turn_place(fight, id);
        if (idle) fire(fight, id, Moment::idle_turn, {place});
        fire(fight, id, Moment::turn_end, {place});
        actor.clock += interval_of(fight, id);
        if (actor.condition.ages_late)
            age_statuses(fight, id, {place},
                         [](const Status& status) { return at_turn_end(status.ageing); });
    });
    const int streak = std::exchange(actor.ailed, false) ? actor.ailment_streak + 1 : 0;
    actor.ailment_streak = static_cast<std::uint8_t>(std::min(streak, longest_ailment_streak));
    if (++state.turns_taken == 2 * fight.setup.options.round_cap) state.progress.halt();
    state.phase = Phase::between_turns;
}

// A turn with no cast: passed with nothing ready, or skipped under Stun or Frozen.
template <class F>
void lose_turn(F& fight, FighterId id) {
    ++fight.state.progress.actions;
    fight.emit([&] {
        for (const Held& held : fight.state[id].statuses)
            if (const Status& status = fight.setup.content[held.status];
                status.control == Control::stun || status.control == Control::freeze)
                return event::Action{id, status.key, pause::lost_turn, ActionKind::skip};
        return event::Action{id, "pass", pause::lost_turn, ActionKind::pass};
    });
    fight.wait(pause::lost_turn);
}

template <class F>
void act(F& fight) {
    State& state = fight.state;
    if (state.phase != Phase::mid_turn) {
        begin_turn(fight);
        if (fight.over()) return;
        state.cooled_at_start = state[state.actor].cooled;
        state.next_slot = static_cast<std::uint8_t>(ready_slot(fight, state.actor, 0));
        state.phase = Phase::mid_turn;
    }
    const FighterId id = state.actor;
    const bool lost = state.next_slot == slot_count;
    if (lost) {
        lose_turn(fight, id);
    } else {
        cast(fight, id, state.next_slot);
        if (fight.over()) return;
        state.next_slot = static_cast<std::uint8_t>(ready_slot(fight, id, state.next_slot + 1U));
    }
    if (state.next_slot == slot_count) end_turn(fight, lost && !state[id].condition.helpless);
}

template <class F>
void play_action(F& fight) {
    State& state = fight.state;
    if (state.phase < Phase::between_turns) [[unlikely]]
        set_up(fight);
    if (state.phase != Phase::set_up) act(fight);
    fight.conclude(state.turns_taken == 2 * fight.setup.options.round_cap);
}

} // namespace rollscope::sxs
