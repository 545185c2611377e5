// The course of a fight: rounds, turns, and the decisions within a turn.
#include "engine/games/dofus/ai/estimates.hpp"
#include "engine/games/dofus/ai/planner.hpp"
#include "engine/games/dofus/rules/fight.hpp"

namespace rollscope::dofus::inline ROLLSCOPE_FIGHT_KIND {
namespace {

// It begins a round when one is due, and gives nobody once the last is over.
std::optional<FighterId> next_actor(Fight& fight) {
    State& state = fight.state;
    for (;;) {
        if (state.next_in_order == state.order.size()) {
            fight.end_round();
            if (fight.over()) return std::nullopt;
            fight.begin_round();
            if (state.order.empty()) settle_order(fight);
            state.next_in_order = 0;
        }
        const FighterId id = state.order[state.next_in_order++];
        if (state[id].standing()) return id;
    }
}

// It may have left lines of an earlier turn unplayed.
void turn_to_script(Fight& fight, FighterId id) {
    FighterState& actor = fight.state[id];
    const auto& script = view(fight).build_of(id).script;
    while (actor.script_line < script.size() && script[actor.script_line].turn < actor.turn)
        ++actor.script_line;
    fight.state.turn.scripted = view(fight).script_line_due(id) != nullptr;
}

void begin_turn(Fight& fight, FighterId id) {
    State& state = fight.state;
    fight.begin_turn(id, state[id].turn + 1, [&](const FighterState& actor, std::string_view key) {
        return std::ranges::any_of(state.effects_on(actor.ref.id), [&](const ActiveEffect& active) {
            return shown(fight.setup, active).key == key;
        });
    });
    fight.change(id, [&] { ++state[id].turn; });
    state.turn.begin();
    turn_to_script(fight, id);
    for (Glyph& glyph : state.glyphs) glyph.firings = 0;
    age_glyphs(fight, id);
    fight.wait(pause::before_turn);
    fire_glyphs(fight, id, std::nullopt);
    tick_poisons(fight, id);
    state.turn.phase = TurnPhase::playing;
}

void end_turn(Fight& fight, FighterId id) {
    fight.state.turn.phase = TurnPhase::ended;
    age_statuses(fight, id);
    fight.change(id, [&] { fight.state[id].refill_points(); });
}

// A turn with no cast still counts as one action.
void pass(Fight& fight, FighterId id) {
    fight.count_action();
    fight.emit([&] { return event::Action{id, pass_key, pause::idle, ActionKind::pass}; });
    fight.wait(pause::idle);
}

// True if the turn is over.
bool play_command(Fight& fight, FighterId id, const TurnCommand& command) {
    const auto decision = fight.under_last();
    return std::visit(Overloaded{[&](const EndTurnCommand&) {
                                     if (fight.state.turn.casts.tries() == 0) pass(fight, id);
                                     return true;
                                 },
                                 [&](const WalkCommand& chosen) {
                                     walk(fight, id, chosen.path);
                                     return false;
                                 },
                                 [&](const CastCommand& chosen) {
                                     return cast(fight, id, chosen) == CastResult::turn_lost;
                                 }},
                      command);
}

} // namespace

void advance(Fight& fight) {
    const State& state = fight.state;
    while (!fight.over()) {
        if (state.turn.phase == TurnPhase::playing && state[*state.progress.actor].standing())
            return fight.await_decision(*state.progress.actor);
        if (const auto id = next_actor(fight)) begin_turn(fight, *id);
    }
}

// A line of a script is used up whether it is played, skipped or overruled.
TurnCommand usual_command(Fight& fight, FighterId id) {
    const SpellRankings rankings = rankings_of<notes>(view(fight), id, fight.state.ranking_cache);
    for (;;) {
        const std::optional<TurnCommand> command =
            fight.explained(id, [&](event::Decision* explanation) {
                return decide(view(fight), id, rankings, explanation);
            });
        if (view(fight).script_line_due(id)) ++fight.state[id].script_line;
        if (command) return *command;
    }
}

void carry_out(Fight& fight, FighterId id, const TurnCommand& command) {
    if (play_command(fight, id, command) && !fight.over()) end_turn(fight, id);
}

// The fallen of the winning team have their share.
void give_spoils(Fight& fight) {
    const double base = fight.setup.options.experience;
    if (base == 0) return;
    fight.close();
    for (const FighterId id : fight.state.roster.everyone()) {
        const FighterRef ref = fight.state[id].ref;
        const Build& build = view(fight).build_of(id);
        if (victory(ref.side) != fight.state.progress.outcome || build.monster) continue;
        auto amount = experience<notes>(base, build.sheet[Stat::wisdom]);
        const auto gained = static_cast<std::int64_t>(amount.value());
        fight.count(rule::experience_won, ref, gained);
        fight.emit([&] {
            return event::Reward{id, std::string{rule::experience_won.key}, gained,
                                 std::move(amount).steps()};
        });
    }
}

} // namespace rollscope::dofus::inline ROLLSCOPE_FIGHT_KIND
