#include "engine/games/dofus/ai/planner.hpp"

#include "engine/base/stopping.hpp"
#include "engine/sim/orders.hpp"

namespace rollscope::dofus {
namespace {

constexpr int any_steps = limit::grid * limit::grid;
constexpr double fair_escape = 0.5;

} // namespace

std::optional<TurnCommand> decide(const FightView& view, FighterId id,
                                  const SpellRankings& rankings, event::Decision* explanation) {
    Planner planner{view, id, rankings, explanation};
    const auto ends_turn = [] { return "Ends the turn"; };
    if (const ScriptLine* line = view.script_line_due(id)) {
        if (!follow_script_line(planner, *line)) return std::nullopt;
    } else if (view.state.turn.scripted) {
        planner.conclude(ends_turn, "The script has no more for this turn");
    } else if (!view.build_of(id).priorities.empty()) {
        if (!follow_priorities(planner)) planner.conclude(ends_turn, "No priority is possible");
    } else if (!follow_default_behaviour(planner)) {
        planner.conclude(ends_turn, "Nothing else is worth doing");
    }
    return planner.command();
}

Planner::Planner(const FightView& view, FighterId id, const SpellRankings& rankings,
                 event::Decision* explanation)
    : FightView{view}, self(id), body(view.state[id]), rankings_(rankings),
      explanation_(explanation) {}

void Planner::list_attempt(Obstacle obstacle, std::string label, std::string reason,
                           std::size_t priority) {
    if (obstacle == Obstacle::none) {
        explanation_->choice = walks_to_cast_ ? "A walk, then " + label : label;
        explanation_->reason = std::move(reason);
    }
    if (priority > 0) label = priority_label(priority, label);
    // What was put off and is then tried again is listed once, with its last answer.
    auto& candidates = explanation_->candidates;
    std::erase_if(candidates, [&](const Alternative& one) { return one.label == label; });
    candidates.push_back(
        {std::move(label), {}, std::string{name_of(obstacle)}, obstacle == Obstacle::none});
}

std::string Planner::cast_label(Slot slot, std::optional<FighterId> target) const {
    return spell_of(self, slot).name + (target && target != self ? " on " + name(*target) : "");
}

FighterList Planner::ranked(TargetChoice choice) const {
    const auto standing = [&](const auto& wanted) {
        return state.order.filtered(
            [&](FighterId id) { return state[id].standing() && wanted(id); });
    };
    const auto is_ally = [&](FighterId id) { return allied(self, id); };
    const auto is_enemy = std::not_fn(is_ally);
    const auto hp = [&](FighterId id) { return state[id].hp; };
    const auto distance = [&](FighterId id) { return grid::distance(body.cell, state[id].cell); };
    switch (choice) {
    case TargetChoice::nearest_enemy: return standing(is_enemy).sorted_by(distance);
    case TargetChoice::weakest_enemy: return standing(is_enemy).sorted_by(hp);
    case TargetChoice::strongest_enemy:
        return standing(is_enemy).sorted_by([&](FighterId id) { return -hp(id); });
    case TargetChoice::self: return standing([&](FighterId id) { return id == self; });
    case TargetChoice::weakest_ally: return weakest_first(state, standing(is_ally));
    case TargetChoice::nearest_ally:
        return standing([&](FighterId id) { return id != self && is_ally(id); })
            .sorted_by(distance);
    }
    std::unreachable();
}

bool Planner::is_harmed_by(const Glyph& glyph) const {
    return can_harm(kind_of(glyph), glyph.author.fighter, self);
}

grid::Walks& Planner::safe_walks() {
    if (safe_walks_) return *safe_walks_;
    grid::CellSet blocked = state.occupancy.cells();
    for (const Glyph& glyph : state.glyphs)
        if (kind_of(glyph).trigger == GlyphTrigger::entry && !is_inside(glyph, body.cell) &&
            is_harmed_by(glyph))
            grid::for_each_within(glyph.centre, kind_of(glyph).radius, [&](Cell cell) {
                if (setup.map.floor.has(cell)) blocked.add(cell);
            });
    return safe_walks_.emplace(body.cell, setup.map.floor, blocked);
}

// As far toward `end` as MP and other fighters allow. False if that is not even a step.
bool Planner::set_walk(const grid::Walks& walks, grid::Walks::Index end) {
    WalkCommand walk;
    for (const Cell next : walks.path_to(walks.along(end, most_steps(self)))) {
        if (!is_free(next)) break;
        walk.path.push_back(next);
    }
    if (!walk.path.empty()) command_ = walk;
    return !walk.path.empty();
}

Obstacle Planner::plan_cast(CastCommand cast) {
    const Obstacle obstacle = obstacle_to(self, cast);
    if (obstacle == Obstacle::none) command_ = cast;
    return obstacle;
}

Obstacle Planner::plan_cast_on(const Intent& intent) {
    const Spell& spell = spell_of(self, intent.slot);
    if (const Obstacle obstacle = obstacle_to_spell(self, intent.slot); obstacle != Obstacle::none)
        return obstacle;
    if (spell.summary.role == SpellRole::jump) return plan_jump(intent);
    AimSearch search{*this, self, intent};
    const Obstacle here = search.aim_from(body.cell);
    if (here == Obstacle::none) return plan_cast({intent.slot, search.found()});

    const int mp = body[Points::mp];
    const int gap = grid::distance(body.cell, state[intent.target].cell) - search.farthest_target();
    if (!intent.may_walk || mp == 0 || gap > mp ||
        (here == Obstacle::target_limit && spell.summary.reach.size == 0))
        return here;
    grid::Walks& walks = safe_walks();
    const auto stop = walks.nearest(mp, [&](grid::Walks::Index one) {
        return one > 0 && search.aim_from(walks.cell(one)) == Obstacle::none;
    });
    if (!stop) return here;
    const double escape = escape_from<Notes::off>(self, enemies_beside(self, body.cell)).value();
    if (intent.risks_tackle ? escape == 0 : escape < fair_escape) return Obstacle::tackle;
    walks_to_cast_ = set_walk(walks, *stop);
    return Obstacle::none;
}

// To the cell that is nearest to the target, and in no glyph that would harm it on entry.
Obstacle Planner::plan_jump(const Intent& intent) {
    stop_point();
    const Cell goal = state[intent.target].cell;
    const auto is_safe = [&](Cell cell) {
        return std::ranges::none_of(state.glyphs, [&](const Glyph& glyph) {
            return sets_off(glyph, cell, body.cell) && is_harmed_by(glyph);
        });
    };
    const AimSearch search{*this, self, intent};
    const int range = std::min(longest_range(self, spell_of(self, intent.slot)), 2 * limit::grid);
    Cell best = body.cell;
    grid::for_each_within(body.cell, range, [&](Cell cell) {
        if (grid::distance(cell, goal) < grid::distance(best, goal) && is_free(cell) &&
            is_safe(cell) && search.objection_to(body.cell, cell) == Obstacle::none)
            best = cell;
    });
    return best == body.cell ? Obstacle::no_need : plan_cast({intent.slot, best});
}

Obstacle Planner::plan_walk_to(Cell cell) {
    if (cell == body.cell) return Obstacle::already_there;
    if (!is_free(cell))
        return setup.map.floor.has(cell) ? Obstacle::not_empty : Obstacle::not_floor;
    grid::Walks walks{body.cell, setup.map.floor, state.occupancy.cells()};
    const auto end =
        walks.nearest(any_steps, [&](grid::Walks::Index stop) { return walks.cell(stop) == cell; });
    if (!end) return Obstacle::no_way;
    return walks.steps(*end) <= body[Points::mp] && set_walk(walks, *end) ? Obstacle::none
                                                                          : Obstacle::mp;
}

// Around glyphs and fighters if there is such a way, else through the glyphs, else up to whoever
// is in the way.
Obstacle Planner::plan_approach(FighterId target, int gap) {
    const Cell goal = state[target].cell;
    if (grid::distance(body.cell, goal) <= gap) return Obstacle::already_there;
    if (body[Points::mp] == 0) return Obstacle::mp;
    const auto set_out = [&](grid::Walks& walks) {
        const auto end = walks.nearest(any_steps, [&](grid::Walks::Index stop) {
            return grid::distance(walks.cell(stop), goal) <= gap;
        });
        return end && set_walk(walks, *end);
    };
    if (set_out(safe_walks())) return Obstacle::none;
    for (const grid::CellSet& blocked : {state.occupancy.cells(), grid::CellSet{}})
        if (grid::Walks walks{body.cell, setup.map.floor, blocked}; set_out(walks))
            return Obstacle::none;

    // Nothing leads there, so it goes as near as the ground allows.
    grid::Walks& walks = safe_walks();
    grid::Walks::Index best = 0;
    walks.for_each(any_steps, [&](grid::Walks::Index stop) {
        if (grid::distance(walks.cell(stop), goal) < grid::distance(walks.cell(best), goal))
            best = stop;
    });
    return set_walk(walks, best) ? Obstacle::none : Obstacle::no_way;
}

Obstacle Planner::plan_retreat(int wanted) {
    stop_point();
    if (body[Points::mp] == 0) return Obstacle::mp;
    // The distance to the nearest enemy, up to `wanted`, less that much for each hostile glyph.
    const auto safety_of = [&](Cell cell) {
        int safety = wanted;
        for (const FighterId enemy : state.roster.foes_of(self))
            safety = std::min(safety, grid::distance(cell, state[enemy].cell));
        for (const Glyph& glyph : state.glyphs)
            if (sets_off(glyph, cell, std::nullopt) && is_harmed_by(glyph)) safety -= wanted;
        return safety;
    };
    int safest = safety_of(body.cell);
    if (safest == wanted) return Obstacle::already_there;
    grid::Walks& walks = safe_walks();
    grid::Walks::Index best = 0;
    walks.nearest(body[Points::mp], [&](grid::Walks::Index stop) {
        if (const int safety = safety_of(walks.cell(stop)); safety > safest)
            std::tie(safest, best) = std::pair{safety, stop};
        return safest == wanted;
    });
    return set_walk(walks, best) ? Obstacle::none : Obstacle::already_there;
}

} // namespace rollscope::dofus
