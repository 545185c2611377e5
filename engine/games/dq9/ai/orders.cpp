// Following a plan or a list of priorities.
#include "engine/sim/orders.hpp"

#include "engine/games/dq9/ai/labels.hpp"
#include "engine/games/dq9/ai/party.hpp"

namespace rollscope::dq9 {
namespace {

struct TargetOrObstacle {
    Obstacle obstacle = Obstacle::none;
    const FighterState* target = nullptr; // if there is no obstacle
};

double measure(const Battle& battle, FighterId id, const Variable& variable) {
    const FighterState& fighter = battle.state[id];
    const auto status = static_cast<StatusId>(variable.arguments[0]);
    switch (static_cast<OrderMeasure>(variable.id)) {
    case OrderMeasure::mp: return fighter.mp;
    case OrderMeasure::mp_share:
        return static_cast<double>(fighter.mp) / std::max(1, fighter.sheet[Stat::mp]);
    case OrderMeasure::has: return fighter.has(status) ? 1 : 0;
    case OrderMeasure::tier: return fighter.level_of(status);
    case OrderMeasure::tension: return tension_figures[fighter.level_of(StatusId::tension)];
    case OrderMeasure::is:
        return fighter.build->kin == &battle.setup.kinds[variable.arguments[0]] ? 1 : 0;
    case OrderMeasure::fallen:
        return static_cast<double>(battle.setup.members.size() - battle.state.party().size());
    case OrderMeasure::glowing: return battle.count_with(party_side, bit(StatusId::glow));
    }
    std::unreachable();
}

// Whether the order prefers this target to one that comes earlier.
bool prefers(const Order& order, const FighterState& later, const FighterState& earlier) {
    if (order.pick == TargetOrder::weakest) return later.hp_share() < earlier.hp_share();
    if (order.pick == TargetOrder::strongest) return later.hp_share() > earlier.hp_share();
    return order.pick == TargetOrder::last;
}

bool condition_holds(const Battle& battle, const Order& order, FighterId member, FighterId target) {
    return order.when.always() || holds(order.when, battle.state, member, target,
                                        [&](FighterId whose, const Variable& variable) {
                                            return measure(battle, whose, variable);
                                        });
}

TargetOrObstacle target_of(const Battle& battle, const FighterState& member, const Order& order) {
    const FighterId id = member.ref.id;
    if (order.kind == OrderKind::coup && !member.build->coup) return {Obstacle::forbidden};
    if (const Obstacle obstacle = obstacle_to_use(member, member.build->skills[order.slot]);
        obstacle != Obstacle::none)
        return {obstacle};
    const bool goes_by_target = order.when.speaks_of_target();
    if (!goes_by_target && !condition_holds(battle, order, id, id)) return {Obstacle::condition};
    const Skill& skill = member.build->skill(order.slot);
    // Only a coup's order can aim a blow at an ally, and then the name is passed over.
    const bool by_name = order.who && (!skill.hostile() || !battle.state[*order.who].member());
    TargetOrObstacle best{Obstacle::nobody};
    for (const FighterId target : battle.in_sight(member, skill)) {
        if (!battle.can_aim(member, skill, target) || (by_name && target != order.who)) continue;
        const FighterState& candidate = battle.state[target];
        if (best.target && !prefers(order, candidate, *best.target)) continue;
        if (!goes_by_target || condition_holds(battle, order, id, target))
            best = {.target = &candidate};
        else if (!best.target)
            best = {Obstacle::condition};
    }
    return best;
}

std::string order_label(const Battle& battle, FighterId id, const Order& order,
                        TargetOrObstacle aim) {
    if (order.kind == OrderKind::tactic) return "Its tactic";
    if (order.kind == OrderKind::coup && !battle.build(id).coup) return "Coup de grâce";
    return label_of(battle, id, order.slot,
                    aim.target ? std::optional{aim.target->ref.id} : std::nullopt);
}

// The line of a plan has no number.
void explain_order(event::Decision& explanation, const Battle& battle, const Order& order,
                   std::optional<std::size_t> number, TargetOrObstacle aim) {
    const std::string label = order_label(battle, explanation.actor, order, aim);
    explanation.candidates.push_back({number ? priority_label(*number, label) : "Plan: " + label,
                                      {},
                                      std::string{name_of(aim.obstacle)},
                                      aim.target != nullptr});
    if (!aim.target) return;
    explanation.choice = label;
    explanation.reason = number ? priority_reason(*number, order.when) : "The plan for this round";
}

BattleCommand attack_the_weakest(const Battle& battle, FighterId id, event::Decision* explanation) {
    const FighterId target = battle.most_worn(battle.state.monsters());
    if (explanation) {
        explanation->choice = label_of(battle, id, attack_slot, target);
        explanation->reason = "With no order that applies, it attacks the most worn-down monster";
    }
    return BattleCommand::use(attack_slot, target);
}

// True if the order can be followed. `found` gets its command, or else what is worth a note.
bool attempt(const Battle& battle, const FighterState& member, const Order& order,
             std::optional<std::size_t> number, Deliberation& found, event::Decision* explanation) {
    const TargetOrObstacle aim = target_of(battle, member, order);
    if (explanation) explain_order(*explanation, battle, order, number, aim);
    if (aim.target)
        found.command = BattleCommand::use(order.slot, aim.target->ref.id);
    else if (!number)
        found.off_plan = aim.obstacle;
    else if (!found.unarmed && !member.build->skills[order.slot].wielded)
        found.unarmed = &order;
    return aim.target != nullptr;
}

} // namespace

Deliberation deliberate(const Battle& battle, FighterId id, event::Decision* explanation) {
    const FighterState& member = battle.state[id];
    const Build& build = *member.build;
    Deliberation found;
    const auto line = static_cast<std::size_t>(battle.state.progress.round - 1);
    if (line < build.plan.size() &&
        attempt(battle, member, build.plan[line], std::nullopt, found, explanation))
        found.order = &build.plan[line];
    else
        found.order = first_possible(build.priorities, [&](const Order& order, std::size_t number) {
            return attempt(battle, member, order, number, found, explanation);
        });
    if (!found.order || found.order->kind == OrderKind::tactic)
        found.command = build.companion() ? start_of_round(battle, id, explanation)
                                          : attack_the_weakest(battle, id, explanation);
    return found;
}

} // namespace rollscope::dq9
