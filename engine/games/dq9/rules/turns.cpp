// One fighter's turn: what hinders it, what it does, and what wears off afterwards.
#include "engine/games/dq9/rules/fight.hpp"
#include "engine/games/dq9/rules/glow.hpp"
#include "engine/games/dq9/visible.hpp"

namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND {
namespace {

void lose_turn(Fight& fight, FighterId id, std::optional<StatusId> cause) {
    fight.state.round.combo = {};
    fight.emit([&] {
        return event::Action{id, std::string{cause ? name_of(*cause) : pass_key}, pause::idle,
                             cause ? ActionKind::skip : ActionKind::pass};
    });
}

// The limit of the last call that it knows.
std::size_t most_after_call(const Build& monster) {
    std::size_t most = most_monsters;
    for (const KnownSkill& known : monster.skills)
        if (const auto* call = known.skill->find<effect::Call>()) most = call->most;
    return most;
}

enum class Reaction : std::uint8_t { dazed, baffled, frozen, blank, calls, flees };
constexpr auto names_of(Reaction) {
    return names("is dazed", "is baffled", "is too flustered to move", "stares blankly",
                 "calls for backup", "flees");
}

// Only a monster in a random encounter may flee.
Reaction roll_reaction(Fight& fight, const RollSite& turn) {
    using enum Reaction;
    const bool member = turn.actor.side == party_side;
    const std::array reactions{dazed, baffled, frozen, member ? blank : calls, flees};
    const std::array weights{1.0, 1.0, 1.0, 1.0, 1.0};
    const std::size_t count = reactions.size() - (member || fight.setup.options.scripted ? 1 : 0);
    return reactions[fight.pick(rule::reaction, turn, std::span{weights}.first(count),
                                [&](std::size_t i) { return name_of(reactions[i]); })];
}

void react_in_confusion(Fight& fight, const RollSite& turn) {
    const FighterId id = turn.actor.id;
    const Reaction reaction = roll_reaction(fight, turn);
    lose_turn(fight, id, StatusId::confusion);
    const auto action = fight.under_last();
    if (reaction == Reaction::flees) return flee(fight, turn);
    fight.note(id, name_of(reaction));
    if (reaction == Reaction::frozen && !build_of(fight, id).metal)
        afflict(fight, id, StatusId::paralysis);
    if (reaction == Reaction::calls) call_backup(fight, id, most_after_call(build_of(fight, id)));
}

StatusId worst_hindrance(const FighterState& fighter) {
    for (const StatusId status : {StatusId::paralysis, StatusId::sleep, StatusId::lost_turn})
        if (fighter.has(status)) return status;
    return StatusId::confusion;
}

// The turn in which a state ends is lost too. Gives a command if a confused fighter attacks.
BattleCommand suffer_hindrance(Fight& fight, const RollSite& turn) {
    const FighterId id = turn.actor.id;
    const StatusId worst = worst_hindrance(fight.state[id]);
    if (worst != StatusId::confusion) {
        lose_turn(fight, id, worst);
        const auto action = fight.under_last();
        if (worst != StatusId::lost_turn)
            end_statuses(fight, id, bit(StatusId::lost_turn), "wore off");
        age_status(fight, turn, worst);
    } else if (age_status(fight, turn, worst)) {
        lose_turn(fight, id, worst);
    } else {
        const FighterList others = battle_of(fight).other_allies(id);
        if (!others.empty() && toss_coin(fight, rule::betrayal, turn))
            return BattleCommand::use(attack_slot, fight.pick_among(rule::target, turn, others));
        react_in_confusion(fight, turn);
    }
    fight.wait(pause::idle);
    return {};
}

// A monster plays what it settled even if that has become pointless, but it needs a target.
bool has_to_decide(const Battle& battle, const FighterState& actor) {
    const BattleCommand& command = actor.command();
    if (!command.uses_skill()) return true;
    return !actor.member() && actor.build->skill(command.slot).reach == Reach::one &&
           !std::ranges::contains(battle.exposed_to(actor), command.target);
}

} // namespace

// It plays the whole turn, unless the fighter has something to decide.
void begin_turn(Fight& fight, FighterState& actor) {
    const FighterId id = actor.ref.id;
    fight.state.held.check<notes>(fight.state.roster);
    fight.count_action();
    fight.begin_turn(id, ++actor.turns, [](const FighterState& holder, std::string_view key) {
        return std::ranges::any_of(holder.statuses, [&](const ActiveStatus& held) {
            return status_key(held.status, held.level < 0) == key;
        });
    });
    if (actor.has(StatusId::pincushion)) end_status(fight, id, StatusId::pincushion, "wore off");

    if (actor.hindered())
        return finish_turn(fight, actor, suffer_hindrance(fight, turn_site(fight, actor)));
    if (actor.member() && actor.command().kind == CommandKind::none) {
        lose_turn(fight, id, std::nullopt); // such a turn counts nothing down
        fight.wait(pause::idle);
        return pass_to_next_action(fight, actor);
    }
    if (has_to_decide(battle_of(fight), actor)) return fight.await_decision(id);
    finish_turn(fight, actor, actor.command());
}

// If the last event has `just_explained` the command, it is the cause of the action.
void finish_turn(Fight& fight, FighterState& actor, BattleCommand command, bool just_explained) {
    const DicePlace turn = turn_site(fight, actor).place;
    if (command.uses_skill()) {
        const auto decision = fight.under_last(just_explained);
        perform(fight, actor, turn, command);
    }
    if (!fight.over() && actor.standing()) {
        if (command.uses_skill()) roll_glow_after_action(fight, actor, turn);
        age_statuses<StatusClock::action>(fight, actor, turn_site);
    }
    pass_to_next_action(fight, actor);
}

} // namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND
