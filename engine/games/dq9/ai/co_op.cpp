// When the party can use a co-op, and which one it does.
#include "engine/games/dq9/ai/party.hpp"

namespace rollscope::dq9 {
namespace {

bool chose_its_coup(const Battle& battle, FighterId id) {
    return battle.state[id].command().uses(battle.build(id).coup);
}

std::size_t coups_chosen(const Battle& battle) {
    return std::ranges::count_if(battle.state.party(),
                                 [&](FighterId id) { return chose_its_coup(battle, id); });
}

// A companion that has not settled on anything else joins in.
bool would_join(const Battle& battle, FighterId id) {
    const FighterState& member = battle.state[id];
    const bool undecided =
        !member.command().uses_skill() && member.build->companion() && !member.hindered();
    return member.has(StatusId::glow) && (undecided || chose_its_coup(battle, id));
}

const Skill* co_op_of(const Battle& battle, FighterId id) {
    const Build& build = battle.build(id);
    return build.co_op ? &build.skill(*build.co_op) : nullptr;
}

bool is_barred(const Battle& battle, const Skill& co_op) {
    return co_op.random_fights_only && battle.setup.options.scripted;
}

// Companions do not join one that they never choose.
bool all_accept(const Battle& battle, const Skill& co_op) {
    return !co_op.never_chosen || coups_chosen(battle) == most_members;
}

// The co-op that the first such order names, if it is a member's and all accept it.
const Skill* wished_co_op(const Battle& battle) {
    for (const FighterId id : battle.state.party()) {
        const Order* order =
            chose_its_coup(battle, id) ? deliberate(battle, id, nullptr).order : nullptr;
        if (!order || order->co_op.empty()) continue;
        for (const FighterId member : battle.state.party())
            if (const Skill* co_op = co_op_of(battle, member);
                co_op && co_op->key == order->co_op && all_accept(battle, *co_op))
                return co_op;
        break;
    }
    return nullptr;
}

void explain_co_op(event::Decision& explanation, const Battle& battle,
                   const CommandChoice& choice) {
    const Skill* chosen =
        choice.command.uses_skill() ? co_op_of(battle, choice.co_op_user) : nullptr;
    std::vector<const Skill*> listed;
    for (const FighterId id : battle.state.party()) {
        const Skill* co_op = co_op_of(battle, id);
        if (!co_op || std::ranges::contains(listed, co_op)) continue;
        listed.push_back(co_op);
        explanation.candidates.push_back(
            {co_op->name,
             {},
             is_barred(battle, *co_op) ? "never offered in a scripted fight" : "offered",
             co_op == chosen});
    }
    explanation.choice = chosen ? "Co-op: " + chosen->name : "Each uses its own coup";
    explanation.reason = chosen ? "All four glow and chose their coups"
                                : "All four glow, and no order names a co-op that is offered";
    if (chosen) explanation.actor = choice.co_op_user;
}

} // namespace

bool co_op_is_open(const Battle& battle) {
    const FighterList& party = battle.state.party();
    if (party.size() < most_members) return false;
    const std::size_t coups = coups_chosen(battle);
    return coups == most_members || (coups > 0 && std::ranges::all_of(party, [&](FighterId id) {
                                         return would_join(battle, id);
                                     }));
}

FixedList<CommandChoice, most_members> co_ops_on_offer(const Battle& battle) {
    FixedList<CommandChoice, most_members> offers;
    const auto skill_of = [&](const CommandChoice& offer) {
        return co_op_of(battle, offer.co_op_user);
    };
    for (const FighterId id : battle.state.party()) {
        const Skill* co_op = co_op_of(battle, id);
        if (!co_op || is_barred(battle, *co_op) || !all_accept(battle, *co_op) ||
            std::ranges::contains(offers, co_op, skill_of))
            continue;
        if (const FighterList aims = battle.aims(battle.state[id], *co_op); !aims.empty())
            offers.push_back({.command = BattleCommand::use(*battle.build(id).co_op, aims[0]),
                              .co_op_user = id});
    }
    return offers;
}

CommandChoice choose_co_op(const Battle& battle, event::Decision* explanation) {
    const Skill* wish = wished_co_op(battle);
    CommandChoice chosen;
    for (const CommandChoice& offer : co_ops_on_offer(battle))
        if (co_op_of(battle, offer.co_op_user) == wish) chosen = offer;
    // Companions who are not asked to join have nothing to explain.
    if (explanation && (wish || coups_chosen(battle) == most_members))
        explain_co_op(*explanation, battle, chosen);
    return chosen;
}

} // namespace rollscope::dq9
