// Following a script or a list of priorities.
#include "engine/games/dofus/ai/planner.hpp"
#include "engine/sim/orders.hpp"

namespace rollscope::dofus {
namespace {

constexpr int far_away = 2 * limit::grid;

double measure(const Planner& planner, FighterId id, const Variable& variable) {
    const FighterState& fighter = planner.state[id];
    const auto share_of = [&](Points points) {
        return fighter[points] /
               static_cast<double>(std::max(1, planner.build_of(id).total(points)));
    };
    switch (static_cast<OrderMeasure>(variable.id)) {
    case OrderMeasure::ap: return fighter[Points::ap];
    case OrderMeasure::mp: return fighter[Points::mp];
    case OrderMeasure::ap_share: return share_of(Points::ap);
    case OrderMeasure::mp_share: return share_of(Points::mp);
    case OrderMeasure::has: return planner.is_under(id, SpellId{variable.arguments[0]}) ? 1 : 0;
    case OrderMeasure::distance: return grid::distance(planner.body.cell, fighter.cell);
    case OrderMeasure::casts: return planner.state.turn.casts.tries();
    }
    std::unreachable();
}

Obstacle plan_priority(Planner& planner, const Priority& priority, FighterId target) {
    if (!holds(
            priority.when, planner.state, planner.self, target,
            [&](FighterId id, const Variable& variable) { return measure(planner, id, variable); }))
        return Obstacle::condition;
    switch (priority.kind) {
    case PriorityKind::cast:
    case PriorityKind::strike:
        return planner.plan_cast_on({.slot = priority.slot,
                                     .target = target,
                                     .may_walk = priority.may_walk,
                                     .ordered = true});
    case PriorityKind::approach: return planner.plan_approach(target);
    case PriorityKind::retreat: return planner.plan_retreat(far_away);
    case PriorityKind::default_behaviour:
        return follow_default_behaviour(planner) ? Obstacle::none : Obstacle::no_need;
    case PriorityKind::end_turn: return Obstacle::none;
    }
    std::unreachable();
}

std::string label_of(const Planner& planner, const Priority& priority,
                     std::optional<FighterId> target) {
    switch (priority.kind) {
    case PriorityKind::cast:
    case PriorityKind::strike: return planner.cast_label(priority.slot, target);
    case PriorityKind::approach: return target ? "Approach " + planner.name(*target) : "Approach";
    case PriorityKind::retreat: return "Retreat";
    case PriorityKind::default_behaviour: return "The default behaviour";
    case PriorityKind::end_turn: return "Ends the turn";
    }
    std::unreachable();
}

bool follow(Planner& planner, const Priority& priority, std::size_t number) {
    const auto consider = [&](Obstacle obstacle, std::optional<FighterId> target) {
        return planner.consider(
            obstacle, [&] { return label_of(planner, priority, target); },
            [&] { return priority_reason(number, priority.when); }, number);
    };
    const FighterList targets = planner.ranked(priority.on);
    if (targets.empty()) return consider(Obstacle::nobody, std::nullopt);
    for (const FighterId target : targets) {
        const Obstacle obstacle = plan_priority(planner, priority, target);
        // The default behaviour has given its own reasons.
        if (obstacle == Obstacle::none && priority.kind == PriorityKind::default_behaviour)
            return true;
        if (consider(obstacle, target)) return true;
        if (!has_target(priority.kind)) break;
    }
    return false;
}

Obstacle plan_line(Planner& planner, const ScriptLine& line) {
    if (line.kind == ScriptKind::walk) return planner.plan_walk_to(*line.cell);
    if (line.cell) return planner.plan_cast({line.slot, *line.cell});
    const FighterId target = line.target.value_or(planner.self);
    return planner.state.roster.stands(target)
               ? planner.plan_cast({line.slot, planner.state[target].cell})
               : Obstacle::fallen;
}

std::string label_of(const Planner& planner, const ScriptLine& line) {
    if (line.kind == ScriptKind::walk) return "Walk to " + cell_text(*line.cell);
    return planner.cast_label(line.slot, line.target) +
           (line.cell ? " at " + cell_text(*line.cell) : "");
}

} // namespace

bool follow_priorities(Planner& planner) {
    return first_possible(planner.build_of(planner.self).priorities,
                          [&](const Priority& priority, std::size_t number) {
                              return follow(planner, priority, number);
                          }) != nullptr;
}

bool follow_script_line(Planner& planner, const ScriptLine& line) {
    const Obstacle obstacle = plan_line(planner, line);
    const auto label = [&] { return label_of(planner, line); };
    if (planner.consider(obstacle, label, [] { return "The script says so"; })) return true;
    planner.conclude([&] { return "Skips " + label() + ": " + std::string{name_of(obstacle)}; },
                     "The script asks for what cannot be done");
    return false;
}

} // namespace rollscope::dofus
