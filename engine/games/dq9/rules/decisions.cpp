// Each kind of decision: what a fighter does if it is left to itself, and what a choice sets off.
#include "engine/games/dq9/ai/party.hpp"
#include "engine/games/dq9/ai/patterns.hpp"
#include "engine/games/dq9/rules/fight.hpp"

namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND {
namespace {

BattleCommand order_member(Fight& fight, FighterId id) {
    const Battle battle = battle_of(fight);
    const Deliberation found = fight.explained(
        id, [&](event::Decision* explanation) { return deliberate(battle, id, explanation); });
    if (found.off_plan != Obstacle::none)
        fight.emit([&] {
            return event::Note{id, "skips the line of its plan: " +
                                       std::string{name_of(found.off_plan)}};
        });
    if (const Order* order = found.unarmed)
        fight.emit([&] {
            return event::Note{id, "cannot use " + battle.skill(id, order->slot).name + ": " +
                                       std::string{name_of(battle.obstacle_to(id, order->slot))}};
        });
    return found.command;
}

Urges roll_urges(Fight& fight, const RollSite& turn) {
    const Tactic tactic = build_of(fight, turn.actor.id).tactic;
    Urges urges{};
    for (std::size_t i = 0; i < urge_count; ++i) {
        const Urge& urge = urge_of(tactic, i);
        const RollSite site = nth_site(turn, i, urge_names[i]);
        if (fight.chance(rule::urge, site,
                         percent_odds.chance<notes>("The tactic's table", urge.chance)))
            urges[i] = urge.least < urge.most
                           ? fight.range(rule::weight, site, urge.least, urge.most)
                           : urge.least;
    }
    return urges;
}

BattleCommand choose_as_companion(Fight& fight, FighterId id) {
    const Urges urges = roll_urges(fight, turn_site(fight, fight.state[id]));
    return fight.explained(id, [&](event::Decision* explanation) {
        return follow_tactic(battle_of(fight), id, urges, explanation);
    });
}

// Which of its actions an early chooser is settling, from 0.
std::size_t early_move_number(const State& state, const FighterState& monster) {
    return monster.actions - state.round.actions_left;
}

RollSite early_move_site(const Fight& fight, const FighterState& monster, std::size_t nth) {
    constexpr Salt early{"early"};
    return {round_site(fight, monster).place.within(early(nth)), monster.ref, monster.ref};
}

// One event explains all of an early chooser's moves, so that each of its actions leads back to it.
CommandChoice choose_as_monster(Fight& fight, const FighterState& monster, bool early) {
    const std::size_t nth = early ? early_move_number(fight.state, monster) : 0;
    const std::size_t count = early ? monster.actions : 1;
    const RollSite site = early ? early_move_site(fight, monster, nth) : turn_site(fight, monster);
    return fight.explained_together(
        monster.ref.id, nth + 1 == count,
        [&](event::Decision* explanation) {
            return choose_move(fight, monster, site, explanation);
        },
        [&](event::Decision& whole, event::Decision part) {
            if (early)
                explain_early(whole, std::move(part), nth, count);
            else
                whole = std::move(part);
        });
}

BattleCommand with_new_target(Fight& fight, const FighterState& monster) {
    const Slot slot = monster.command().slot;
    return BattleCommand::use(slot, draw_target(fight, turn_site(fight, monster),
                                                monster.build->skill(slot),
                                                battle_of(fight).exposed_to(monster)));
}

} // namespace

CommandChoice usual_command(Fight& fight, FighterId id) {
    const Question question = battle_of(fight).question_for(id);
    switch (question) {
    case Question::member_command: return {order_member(fight, id)};
    case Question::co_op:
        return fight.explained(id, [&](event::Decision* explanation) {
            return choose_co_op(battle_of(fight), explanation);
        });
    case Question::companion_move: return {choose_as_companion(fight, id)};
    case Question::early_move:
    case Question::late_move:
        return choose_as_monster(fight, fight.state[id], question == Question::early_move);
    case Question::new_target: break;
    }
    return {with_new_target(fight, fight.state[id])};
}

// A flight or a co-op is one member's action for the whole party.
void carry_out(Fight& fight, FighterId id, const CommandChoice& choice) {
    State& state = fight.state;
    FighterState& decider = state[id];
    const Question question = battle_of(fight).question_for(id);
    switch (question) {
    case Question::member_command:
        decider.command() = choice.command;
        if (choice.command.uses(decider.build->flee)) state.round.sole_actor = id;
        return;
    case Question::co_op:
        if (!choice.command.uses_skill()) return;
        state[choice.co_op_user].command() = choice.command;
        state.round.sole_actor = choice.co_op_user;
        return;
    case Question::early_move:
        decider.commands[early_move_number(state, decider)] = choice.command;
        decider.cursor = choice.cursor;
        --state.round.actions_left;
        return;
    case Question::late_move: decider.cursor = choice.cursor; break;
    case Question::companion_move:
    case Question::new_target: break;
    }
    const bool explained = question == Question::companion_move ||
                           (question == Question::late_move && !decider.build->patterns.empty());
    finish_turn(fight, decider, choice.command, explained);
}

} // namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND
