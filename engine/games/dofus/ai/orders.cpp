// Following a script or a list of priorities.
#include "engine/games/dofus/ai/mind.hpp"

namespace rollscope::dofus {
namespace {

constexpr int far_away = 2 * limit::grid;

double measure(const Mind& mind, FighterId target, Variable variable) {
    const State& state = mind.state;
    const FighterId id = variable.of_target ? target : mind.self;
    const Side side = mind.build.party.side;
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

Bar attempt(Mind& mind, const Priority& priority, FighterId target) {
    if (!priority.when.holds([&](Variable variable) { return measure(mind, target, variable); }))
        return Bar::condition;
    switch (priority.deed) {
    case Deed::approach: return mind.approach(target);
    case Deed::retreat: return mind.keep_distance(far_away);
    case Deed::improvise: return improvise(mind) ? Bar::none : Bar::no_need;
    case Deed::end_turn: return Bar::none;
    default: return mind.cast_on({priority.slot, target, priority.may_walk, true});
    }
}

std::string label_of(const Mind& mind, const Priority& priority, std::optional<FighterId> target) {
    switch (priority.deed) {
    case Deed::approach: return target ? "Approach " + mind.setup.name(*target) : "Approach";
    case Deed::retreat: return "Retreat";
    case Deed::improvise: return "The default behaviour";
    case Deed::end_turn: return "Ends the turn";
    default: return mind.cast_label(priority.slot, target);
    }
}

bool follow(Mind& mind, const Priority& priority, std::size_t number) {
    const auto tried = [&](Bar bar, std::optional<FighterId> target) {
        return mind.tried(
            bar, [&] { return label_of(mind, priority, target); },
            [&] {
                const std::string& when = priority.when.text();
                return "Priority " + std::to_string(number) +
                       (when.empty() ? " is the first that is possible" : ": " + when);
            },
            number);
    };
    const Fighters targets = mind.ranked(priority.pick);
    if (targets.empty()) return tried(Bar::nobody, std::nullopt);
    for (const FighterId target : targets) {
        const Bar bar = attempt(mind, priority, target);
        // The default behaviour has given its own reasons.
        if (bar == Bar::none && priority.deed == Deed::improvise) return true;
        if (tried(bar, target)) return true;
        // These have no target: their condition speaks of the nearest enemy.
        if (priority.deed > Deed::approach) break;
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
    const Bar bar = line.target && !mind.state[*line.target].standing() ? Bar::fallen
                    : line.deed == Deed::walk ? mind.walk_to(cell)
                                              : mind.cast_at(line.slot, cell);
    const auto label = [&] {
        if (line.deed == Deed::walk) return "Walk to " + cell_text(cell);
        return mind.cast_label(line.slot, line.target) +
               (line.target ? "" : " at " + cell_text(cell));
    };
    if (mind.tried(bar, label, [] { return "The script says so"; })) return;
    mind.plan.kind = Plan::Kind::refused;
    if (mind.explains())
        mind.give_up("Skips " + label() + ": " + std::string{name_of(bar)},
                     "The script asks for what cannot be done");
}

} // namespace rollscope::dofus
