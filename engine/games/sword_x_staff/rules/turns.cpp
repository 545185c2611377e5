// How rounds and turns begin and end.
#include "engine/games/sword_x_staff/rules/grid_rules.hpp"
#include "engine/games/sword_x_staff/rules/statuses.hpp"
#include "engine/games/sword_x_staff/rules/triggers.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

constexpr Salt turn_start_salt{"turn start"};

// A round has as many turns as there are characters standing when it begins, whichever take them.
void begin_round(Fight& fight) {
    State& state = fight.state;
    state.turns_left_in_round = state.characters[0] + state.characters[1];
    fight.begin_round();
    state.stage_cache.refill(fight.setup.options.stage, state.progress.round);
    fight.emit_all([&] { return stage_changes(fight.setup, state.progress.round); });
}

// The count of its standing characters, then their mean share of HP.
std::pair<int, double> strength_of(const State& state, Side side) {
    double shares = 0;
    for (const FighterState& fighter : state.roster.bodies())
        if (fighter.ref.side == side && fighter.is_character()) shares += fighter.hp_share();
    const int standing = state.characters[index(side)];
    return {standing, shares / standing};
}

void end_round(Fight& fight) {
    fight.end_round();
    if (!fight.state.progress.capped || fight.setup.options.at_cap == AtCap::draw) return;
    const auto left = strength_of(fight.state, Side::left);
    const auto right = strength_of(fight.state, Side::right);
    if (left != right) fight.state.progress.end(victory(left > right ? Side::left : Side::right));
}

// Statuses tick first, then the cell burns, and then Charms act and the gauge fills.
void answer_turn_start(Fight& fight, FighterState& actor, const Occasion& start) {
    if (listens(actor, Moment::turn_start)) ask_statuses(fight, actor, Moment::turn_start, start);
    if (fight.setup.on_grid()) {
        age_ground(fight, actor);
        touch_ground(fight, actor, Moment::turn_start, start);
    }
    if (listens(actor, Moment::turn_start)) ask_charms(fight, actor, Moment::turn_start, start);
    if (fight.setup.on_grid()) fill_gauge(fight, actor, gauge_per_turn, start);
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

} // namespace

void begin_turn(Fight& fight) {
    State& state = fight.state;
    fight.close();
    const bool new_round = state.turns_left_in_round == 0;
    if (new_round) begin_round(fight);
    FighterState& actor = next_to_act(fight);
    ++state.turns_begun;
    state.clock = actor.clock;
    actor.set_turn(actor.turn + 1);
    const auto holds = [](const FighterState& holder, std::string_view key) {
        return std::ranges::any_of(
            holder.statuses, [&](const ActiveStatus& held) { return held.status->key == key; });
    };
    fight.begin_turn(actor.ref.id, actor.turn, holds, actor.clock);
    if (!summary_of(actor).stunned) cool_down(fight, actor, 1);

    with_time_to_see(fight, [&] {
        const auto start = [&] { return own_occasion(fight, actor).at(turn_start_salt); };
        for (FighterState& holder : state.roster.bodies())
            if (!holder.statuses.empty()) age_at_turn_start(fight, holder, new_round, start());
        if (listens(actor, Moment::turn_start) || fight.setup.on_grid())
            answer_turn_start(fight, actor, start());
    });
    fight.wait(pause::before_turn);

    // A Technique that is made ready later in the turn waits for the next.
    state.turn = {still_castable(fight, actor, ready_slots(actor))};
    state.phase = Phase::mid_turn;
}

void end_turn(Fight& fight, FighterState& actor) {
    State& state = fight.state;
    if (state.turn.out_of_reach || (!state.turn.has_cast && fight.setup.options.idle_approach))
        close_in(fight, actor);
    const bool lost = !state.turn.has_cast && in_play(fight, actor);
    if (lost) lose_turn(fight, actor);
    with_time_to_see(fight, [&] {
        if (lost && !summary_of(actor).helpless) fire_own(fight, actor, Moment::idle_turn);
        fire_own(fight, actor, Moment::turn_end);
        if (fight.setup.awaits(Moment::foe_turn_end) && actor.standing())
            tell_side(fight, other(actor.ref.side), Moment::foe_turn_end,
                      own_occasion(fight, actor));
        actor.clock += interval_of(actor);
        if (!actor.statuses.empty()) age_at_turn_end(fight, actor, own_occasion(fight, actor));
        if (fight.setup.on_grid()) end_turn_on_grid(fight, actor);
    });
    const int streak = std::exchange(actor.ailed, false) ? actor.ailment_streak + 1 : 0;
    actor.ailment_streak = static_cast<std::uint8_t>(std::min(streak, longest_ailment_streak));
    if (actor.is_character() && --state.turns_left_in_round == 0) end_round(fight);
    state.phase = Phase::between_turns;
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
