// Following a plan or a list of priorities.
#include "engine/sim/orders.hpp"

#include "engine/games/dq9/ai/labels.hpp"
#include "engine/games/dq9/ai/party.hpp"

namespace rollscope::dq9 {
namespace {

using TargetOrObstacle = std::expected<FighterId, Obstacle>;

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

// Those whom the order may be aimed at, the preferred first.
FighterList ranked_targets(const Battle& battle, const FighterState& member, const Order& order) {
    const Skill& skill = member.build->skill(order.slot);
    FighterList among = battle.aims(member, skill);
    // Only a coup's order can aim a blow at an ally, and then the name is passed over.
    if (order.who && (!skill.hostile() || !battle.state[*order.who].member()))
        return among.filtered([&](FighterId one) { return one == order.who; });
    if (order.pick == TargetOrder::weakest) return weakest_first(battle.state, among);
    if (order.pick == TargetOrder::strongest) return strongest_first(battle.state, among);
    if (order.pick == TargetOrder::last) std::ranges::reverse(among);
    return among;
}

TargetOrObstacle target_of(const Battle& battle, const FighterState& member, const Order& order) {
    const auto holds_for = [&](FighterId target) {
        return holds(order.when, battle.state, member.ref.id, target,
                     [&](FighterId whose, const Variable& variable) {
                         return measure(battle, whose, variable);
                     });
    };
    if (order.kind == OrderKind::coup && !member.build->coup)
        return std::unexpected{Obstacle::forbidden};
    if (const Obstacle obstacle = obstacle_to_use(member, member.build->skills[order.slot]);
        obstacle != Obstacle::none)
        return std::unexpected{obstacle};
    const bool goes_by_target = order.when.speaks_of_target();
    if (!goes_by_target && !holds_for(member.ref.id)) return std::unexpected{Obstacle::condition};
    const FighterList targets = ranked_targets(battle, member, order);
    for (const FighterId target : targets)
        if (!goes_by_target || holds_for(target)) return target;
    return std::unexpected{targets.empty() ? Obstacle::nobody : Obstacle::condition};
}

std::string order_label(const Battle& battle, FighterId id, const Order& order,
                        TargetOrObstacle target) {
    if (order.kind == OrderKind::tactic) return "Its tactic";
    if (order.kind == OrderKind::coup && !battle.build(id).coup) return "Coup de grâce";
    return label_of(battle, id, order.slot, target ? std::optional{*target} : std::nullopt);
}

// The line of a plan has no number.
void explain_order(event::Decision& explanation, const Battle& battle, const Order& order,
                   std::optional<std::size_t> number, TargetOrObstacle target) {
    const std::string label = order_label(battle, explanation.actor, order, target);
    explanation.candidates.push_back({number ? priority_label(*number, label) : "Plan: " + label,
                                      {},
                                      std::string{name_of(target.error_or(Obstacle::none))},
                                      target.has_value()});
    if (!target) return;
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

} // namespace

Deliberation deliberate(const Battle& battle, FighterId id, event::Decision* explanation) {
    const FighterState& member = battle.state[id];
    const Build& build = *member.build;
    Deliberation found;
    const auto attempt = [&](const Order& order, std::optional<std::size_t> number) {
        const TargetOrObstacle target = target_of(battle, member, order);
        if (explanation) explain_order(*explanation, battle, order, number, target);
        if (target)
            found.command = BattleCommand::use(order.slot, *target);
        else if (!number)
            found.off_plan = target.error();
        else if (!found.unarmed && !build.skills[order.slot].wielded)
            found.unarmed = &order;
        return target.has_value();
    };
    const auto line = static_cast<std::size_t>(battle.state.progress.round - 1);
    found.order = line < build.plan.size() && attempt(build.plan[line], std::nullopt)
                      ? &build.plan[line]
                      : first_possible(build.priorities, attempt);
    if (!found.order || found.order->kind == OrderKind::tactic)
        found.command = build.companion() ? start_of_round(battle, id, explanation)
                                          : attack_the_weakest(battle, id, explanation);
    return found;
}

} // namespace rollscope::dq9
