// Following a script or a list of priorities.
#include "engine/games/dofus/ai/mind.hpp"

namespace rollscope::dofus {
namespace {

constexpr int far_away = 2 * limit::grid;

double measure(const Mind& mind, FighterId target, Variable variable) {
    const State& state = mind.state;
    const FighterId id = variable.of_target ? target : mind.self;
    const Side side = mind.build.ref.side;
    const auto share_of = [&](Points points) {
        return state[id][points] /
               std::max(1.0, static_cast<double>(mind.setup[id].opening[stat_of(points)]));
    };
    switch (static_cast<Measure>(variable.id)) {
    case Measure::hp: return static_cast<double>(state[id].hp);
    case Measure::hp_share:
        return static_cast<double>(state[id].hp) / static_cast<double>(state[id].max_hp);
    case Measure::ap: return state[id][Points::ap];
    case Measure::mp: return state[id][Points::mp];
    case Measure::ap_share: return share_of(Points::ap);
    case Measure::mp_share: return share_of(Points::mp);
    case Measure::has: return mind.has(id, mind.setup.spell_keys[variable.arguments[0]]) ? 1 : 0;
    case Measure::distance: return grid::distance(mind.body.cell, state[id].cell);
    case Measure::round: return state.progress.round;
    case Measure::casts: return state.turn.casts;
    case Measure::enemies: return state.standing[index(other(side))];
    case Measure::allies: return state.standing[index(side)] - 1;
    }
    return 0;
}

Obstacle attempt(Mind& mind, const Priority& priority, FighterId target) {
    if (!priority.when.holds([&](Variable variable) { return measure(mind, target, variable); }))
        return Obstacle::condition;
    switch (priority.kind) {
    case OrderKind::approach: return mind.approach(target);
    case OrderKind::retreat: return mind.keep_distance(far_away);
    case OrderKind::improvise: return improvise(mind) ? Obstacle::none : Obstacle::no_need;
    case OrderKind::end_turn: return Obstacle::none;
    default: return mind.cast_on({priority.slot, target, priority.may_walk, true});
    }
}

std::string label_of(const Mind& mind, const Priority& priority, std::optional<FighterId> target) {
    switch (priority.kind) {
    case OrderKind::approach: return target ? "Approach " + mind.setup.name(*target) : "Approach";
    case OrderKind::retreat: return "Retreat";
    case OrderKind::improvise: return "The default behaviour";
    case OrderKind::end_turn: return "Ends the turn";
    default: return mind.cast_label(priority.slot, target);
    }
}

bool follow(Mind& mind, const Priority& priority, std::size_t number) {
    const auto tried = [&](Obstacle obstacle, std::optional<FighterId> target) {
        return mind.tried(
            obstacle, [&] { return label_of(mind, priority, target); },
            [&] {
                const std::string& when = priority.when.text();
                return "Priority " + std::to_string(number) +
                       (when.empty() ? " is the first that is possible" : ": " + when);
            },
            number);
    };
    const Fighters targets = mind.ranked(priority.pick);
    if (targets.empty()) return tried(Obstacle::nobody, std::nullopt);
    for (const FighterId target : targets) {
        const Obstacle obstacle = attempt(mind, priority, target);
        // The default behaviour has given its own reasons.
        if (obstacle == Obstacle::none && priority.kind == OrderKind::improvise) return true;
        if (tried(obstacle, target)) return true;
        // These have no target: their condition speaks of the nearest enemy.
        if (priority.kind > OrderKind::approach) break;
    }
    return false;
}

} // namespace

void follow_priorities(Mind& mind) {
    std::size_t number = 0;
    for (const Priority& priority : mind.build.priorities)
        if (follow(mind, priority, ++number)) return;
    mind.give_up("Ends the turn", "No priority is possible");
}

void follow_script(Mind& mind) {
    const auto& script = mind.build.script;
    if (mind.body.script_line == script.size() ||
        script[mind.body.script_line].turn != mind.body.turn)
        return mind.give_up("Ends the turn", "The script has no more for this turn");
    const ScriptLine& line = script[mind.body.script_line];
    const Cell cell = line.target ? mind.state[*line.target].cell : line.cell;
    const Obstacle obstacle = line.target && !mind.state[*line.target].standing() ? Obstacle::fallen
                              : line.kind == OrderKind::walk ? mind.walk_to(cell)
                                                             : mind.cast_at(line.slot, cell);
    const auto label = [&] {
        if (line.kind == OrderKind::walk) return "Walk to " + cell_text(cell);
        return mind.cast_label(line.slot, line.target) +
               (line.target ? "" : " at " + cell_text(cell));
    };
    if (mind.tried(obstacle, label, [] { return "The script says so"; })) return;
    mind.plan.kind = Plan::Kind::refused;
    if (mind.explains())
        mind.give_up("Skips " + label() + ": " + std::string{name_of(obstacle)},
                     "The script asks for what cannot be done");
}

} // namespace rollscope::dofus
