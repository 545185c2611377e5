// How rounds and turns begin and end.
#include "engine/games/sword_x_staff/rules/statuses.hpp"
#include "engine/games/sword_x_staff/rules/triggers.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

constexpr Salt turn_start_salt{"turn start"};

// A round has as many turns as there are fighters standing when it begins, whoever takes them.
void begin_round(Fight& fight) {
    State& state = fight.state;
    state.turns_left_in_round = static_cast<int>(state.roster.standing(Side::left).size() +
                                                 state.roster.standing(Side::right).size());
    fight.begin_round();
    state.stage_cache.refill(fight.setup.options.stage, state.progress.round);
    fight.emit_all([&] { return stage_changes(fight.setup, state.progress.round); });
}

} // namespace

void begin_turn(Fight& fight) {
    State& state = fight.state;
    fight.close();
    const bool new_round = state.turns_left_in_round == 0;
    if (new_round) begin_round(fight);
    FighterState& actor = next_to_act(fight);
    ++state.turns_begun;
    actor.set_turn(actor.turn + 1);
    fight.begin_turn(actor.ref.id, actor.turn, actor.clock);
    if (!summary_of(actor).stunned) cool_down(fight, actor, 1);

    with_time_to_see(fight, [&] {
        const auto start = [&] { return own_occasion(fight, actor).at(turn_start_salt); };
        for (FighterState& holder : state.roster.bodies())
            if (!holder.statuses.empty()) age_at_turn_start(fight, holder, new_round, start());
        if (listens(actor, Moment::turn_start))
            ask_triggers(fight, actor, Moment::turn_start, start());
    });
    fight.wait(pause::before_turn);

    // A Technique that is made ready later in the turn waits for the next.
    state.to_cast = still_castable(fight, actor, ready_slots(actor));
    state.phase = Phase::mid_turn;
}

void end_turn(Fight& fight, FighterState& actor, bool idle) {
    with_time_to_see(fight, [&] {
        if (idle) fire_own(fight, actor, Moment::idle_turn);
        fire_own(fight, actor, Moment::turn_end);
        actor.clock += interval_of(actor);
        if (!actor.statuses.empty()) age_at_turn_end(fight, actor, own_occasion(fight, actor));
    });
    const int streak = std::exchange(actor.ailed, false) ? actor.ailment_streak + 1 : 0;
    actor.ailment_streak = static_cast<std::uint8_t>(std::min(streak, longest_ailment_streak));
    if (--fight.state.turns_left_in_round == 0) fight.end_round();
    fight.state.phase = Phase::between_turns;
}

// A turn with no cast: passed with nothing ready, or skipped under Stun or Frozen.
void lose_turn(Fight& fight, FighterState& actor) {
    fight.count_action();
    fight.emit([&] {
        const ActiveStatus* to_blame = find_status(
            actor, [](const ActiveStatus& held) { return costs_the_action(held.status->control); });
        return to_blame ? event::Action{actor.ref.id, to_blame->status->key, pause::lost_turn,
                                        ActionKind::skip}
                        : event::Action{actor.ref.id, "pass", pause::lost_turn, ActionKind::pass};
    });
    fight.wait(pause::lost_turn);
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
