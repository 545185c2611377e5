// The course of a fight: rounds and turns, one action per step.
#pragma once

#include "engine/games/dofus/rules/casting.hpp"
#include "engine/games/dofus/rules/order.hpp"

namespace rollscope::dofus {

// Who plays next. It opens a round when one is due, and gives nobody once the last is over.
template <class F>
std::optional<FighterId> next_actor(F& fight) {
    State& state = fight.state;
    for (const auto& order = state.order;;) {
        if (state.next_in_order == 0) {
            if (fight.in_last_round()) return std::nullopt;
            ++state.progress.round;
            fight.open([&] { return event::Round{state.progress.round}; });
            if (order.empty()) settle_order(fight);
        }
        const FighterId id = order[state.next_in_order];
        state.next_in_order = (state.next_in_order + 1) % order.size();
        if (state[id].standing()) return id;
    }
}

template <class F>
void begin_turn(F& fight, FighterId id) {
    State& state = fight.state;
    FighterState& actor = state[id];
    const auto& script = fight.setup[id].script;
    state.actor = id;
    fight.open([&] { return event::Turn{actor.turn + 1, id}; });
    fight.change(id, [&] { ++actor.turn; });
    while (actor.script_line < script.size() && script[actor.script_line].turn < actor.turn)
        ++actor.script_line;
    state.turn = {.open = true,
                  .starting = true,
                  .scripted = actor.script_line < script.size() &&
                              script[actor.script_line].turn == actor.turn};
    for (Glyph& glyph : state.glyphs) glyph.firings = 0;
    age_glyphs(fight, id, 1);
    fight.wait(pause::before_turn);
    fire_glyphs(fight, id, std::nullopt);
    tick_poisons(fight, id);
    state.turn.starting = false;
}

template <class F>
void end_turn(F& fight, FighterId id) {
    fight.state.turn.open = false;
    age_statuses(fight, id);
    fight.change(id, [&] { refill(fight.state[id]); });
}

template <class F>
void pass(F& fight, FighterId id) {
    ++fight.state.progress.actions;
    fight.emit([&] { return event::Action{id, "pass", pause::idle, ActionKind::pass}; });
    fight.wait(pause::idle);
}

// Makes one decision and carries it out. False if the turn is over.
template <class F>
bool act(F& fight, FighterId id) {
    State& state = fight.state;
    const Plan plan = [&] {
        if constexpr (F::notes == Notes::on) {
            event::Decision decision{id};
            const Plan decided = decide(fight.setup, state, &decision);
            fight.emit([&] { return std::move(decision); });
            return decided;
        } else {
            return decide(fight.setup, state, nullptr);
        }
    }();
    const auto decision = fight.under_last();
    if (state.turn.scripted && plan.kind != Plan::Kind::end_turn) ++state[id].script_line;
    switch (plan.kind) {
    case Plan::Kind::cast: return cast(fight, id, plan.slot, plan.aim);
    case Plan::Kind::walk: walk(fight, id, plan.path); return true;
    case Plan::Kind::refused: return true;
    case Plan::Kind::end_turn: break;
    }
    if (state.turn.casts == 0) pass(fight, id);
    return false;
}

template <class F>
[[gnu::noinline]] void give_experience(F& fight, Outcome outcome) {
    if (fight.setup.options.experience == 0) return;
    fight.close();
    for (const Build& build : fight.setup.builds) {
        if (victory(build.ref.side) != outcome || build.monster) continue;
        auto amount =
            experience<F::notes>(fight.setup.options.experience, build.opening[Stat::wisdom]);
        const auto gained = static_cast<std::int64_t>(amount.value());
        fight.count(Counter::experience, build.ref, gained);
        fight.emit([&] {
            return event::Reward{build.ref.id, "experience", gained, std::move(amount).steps()};
        });
    }
}

template <class F>
void play_action(F& fight) {
    State& state = fight.state;
    for (const std::uint32_t before = state.progress.actions;
         state.progress.actions == before && !fight.over();) {
        if (state.turn.open && !state[*state.actor].standing()) state.turn.open = false;
        if (state.turn.open) {
            if (!act(fight, *state.actor) && !fight.over()) end_turn(fight, *state.actor);
        } else if (const auto id = next_actor(fight)) {
            begin_turn(fight, *id);
        } else {
            state.capped = true;
            state.progress.halt();
        }
    }
    if (state.progress.outcome) give_experience(fight, *state.progress.outcome);
    fight.conclude(state.capped);
}

} // namespace rollscope::dofus
