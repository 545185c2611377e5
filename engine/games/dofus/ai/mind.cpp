#include "engine/games/dofus/ai/mind.hpp"

#include "engine/games/dofus/ai/side_effects.hpp"

namespace rollscope::dofus {
namespace {

constexpr int any_steps = limit::grid * limit::grid;
constexpr double fair_escape = 0.5;

} // namespace

Plan decide(const Setup& setup, const State& state, event::Decision* explanation) {
    Mind mind{setup, state, explanation};
    if (state.turn.scripted)
        follow_script(mind);
    else if (!mind.build.priorities.empty())
        follow_priorities(mind);
    else if (!improvise(mind))
        mind.give_up("Ends the turn", "Nothing else is worth doing");
    return mind.plan;
}

Mind::Mind(const Setup& fixed, const State& now, event::Decision* decision)
    : Board{fixed, now}, self(*now.actor), build(fixed[self]), body(now[self]), told_(decision) {}

void Mind::note(Obstacle obstacle, std::string label, std::string reason, std::size_t priority) {
    if (obstacle == Obstacle::none) {
        told_->choice = walks_to_cast_ ? "A walk, then " + label : label;
        told_->reason = std::move(reason);
    }
    if (priority > 0) label = std::to_string(priority) + ". " + label;
    // What was put off and is then tried again is listed once, with its last answer.
    std::erase_if(told_->candidates, [&](const Alternative& one) { return one.label == label; });
    told_->candidates.push_back(
        {std::move(label), {}, std::string{name_of(obstacle)}, obstacle == Obstacle::none});
}

void Mind::give_up(std::string_view choice, std::string_view reason) {
    if (!told_) return;
    told_->choice = choice;
    told_->reason = reason;
}

std::string Mind::cast_label(Slot slot, std::optional<FighterId> target) const {
    return build.spells[slot].name + (target && target != self ? " on " + setup.name(*target) : "");
}

Fighters Mind::ranked(Pick pick) const {
    const auto rank_of = [&](FighterId id) -> double {
        const FighterState& one = state[id];
        switch (pick) {
        case Pick::weakest_enemy: return static_cast<double>(one.hp);
        case Pick::strongest_enemy: return -static_cast<double>(one.hp);
        case Pick::weakest_ally:
            return static_cast<double>(one.hp) / static_cast<double>(one.max_hp);
        default: return grid::distance(body.cell, one.cell);
        }
    };
    Fighters found;
    for (const FighterId id : state.order) {
        const bool wanted = pick < Pick::self ? !allied(self, id)
                            : pick == Pick::self
                                ? id == self
                                : allied(self, id) && (id != self || pick == Pick::weakest_ally);
        if (!wanted || !state[id].standing()) continue;
        found.push_back(id);
        for (std::size_t i = found.size() - 1; i > 0 && rank_of(id) < rank_of(found[i - 1]); --i)
            std::swap(found[i], found[i - 1]);
    }
    return found;
}

grid::Walks& Mind::safe_walks() {
    if (safe_walks_) return *safe_walks_;
    grid::CellSet blocked = state.occupied;
    for (const Glyph& glyph : state.glyphs) {
        const auto& kind = *setup[glyph.effect].as<effect::Glyph>();
        if (kind.trigger == GlyphTrigger::entry && !inside(glyph, body.cell) &&
            harms(setup[glyph.effect], self))
            grid::any_within(glyph.centre, kind.radius, [&](Cell cell) {
                if (setup.map.floor.has(cell)) blocked.add(cell);
                return false;
            });
    }
    return safe_walks_.emplace(body.cell, setup.map.floor, blocked);
}

// As far toward `end` as MP and other fighters allow. False if that is not even a step.
bool Mind::set_walk(const grid::Walks& walks, grid::Walks::Index end) {
    plan.path.clear();
    for (int step = 1; step <= std::min(body[Points::mp], walks.steps(end)) && !plan.path.full();
         ++step) {
        const Cell next = walks.cell(walks.along(end, step));
        if (state.occupied.has(next)) break;
        plan.path.push_back(next);
    }
    if (!plan.path.empty()) plan.kind = Plan::Kind::walk;
    return !plan.path.empty();
}

Obstacle Mind::obstacle_to_aim(const Intent& intent, Cell from, Cell aim) const {
    if (const Obstacle obstacle = obstacle_to(intent.slot, from, aim); obstacle != Obstacle::none)
        return obstacle;
    return side_effect_of(*this, {build.spells[intent.slot], from, aim,
                                  intent.ordered ? std::optional{intent.target} : std::nullopt});
}

// A glyph that acts on entry does nothing to whoever it is laid over, so its edge goes just before
// `at`, on a straight way from there to `from`.
Obstacle Mind::aim_before(const Intent& intent, Cell from, Cell at) {
    const Spell& spell = build.spells[intent.slot];
    const int gap = grid::distance(from, at);
    if (gap > longest_range(spell) + spell.reach.size + 1) return Obstacle::range;
    Obstacle best = Obstacle::hurts_ally;
    grid::any_within(from, gap - spell.reach.size - 1, [&](Cell aim) {
        if (grid::distance(aim, at) != spell.reach.size + 1) return false;
        best = obstacle_to_aim(intent, from, plan.aim = aim);
        return best == Obstacle::none;
    });
    return best;
}

// The bar is that of the best cell to aim at.
Obstacle Mind::aim_from(const Intent& intent, Cell from) {
    const Spell& spell = build.spells[intent.slot];
    const FighterId target = intent.target;
    const Cell at = target == self ? from : state[target].cell;
    if (spell.waits && !allied(self, target)) return aim_before(intent, from, at);
    if (grid::distance(from, at) > longest_range(spell) + spell.reach.size) return Obstacle::range;
    Obstacle first = Obstacle::none;
    const bool found = grid::any_within(at, spell.reach.size, [&](Cell aim) {
        if (!covers(spell.reach, from, aim, at)) return false;
        const Obstacle obstacle = obstacle_to_aim(intent, from, aim);
        if (first == Obstacle::none || first == Obstacle::not_empty) first = obstacle;
        plan.aim = aim;
        return obstacle == Obstacle::none;
    });
    return found ? Obstacle::none : first;
}

Obstacle Mind::cast_on(const Intent& intent) {
    const Slot slot = intent.slot;
    const Spell& spell = build.spells[slot];
    if (const Obstacle obstacle = obstacle_to(slot); obstacle != Obstacle::none) return obstacle;
    if (spell.role == Role::jump) return jump_toward(intent);
    const Obstacle here = aim_from(intent, body.cell);
    if (here == Obstacle::none) return cast_at(slot, plan.aim);

    const int mp = body[Points::mp];
    const int gap = grid::distance(body.cell, state[intent.target].cell) - longest_range(spell) -
                    spell.reach.size - (spell.waits ? 1 : 0);
    if (!intent.may_walk || mp == 0 || gap > mp ||
        (here == Obstacle::target_limit && spell.reach.size == 0))
        return here;
    grid::Walks& walks = safe_walks();
    const auto stop = walks.nearest(mp, [&](grid::Walks::Index one) {
        return one > 0 && aim_from(intent, walks.cell(one)) == Obstacle::none;
    });
    if (!stop) return here;
    const double escape = escape_from<Notes::off>(self, enemies_beside(self, body.cell)).value();
    if (intent.risks_tackle ? escape == 0 : escape < fair_escape) return Obstacle::tackle;
    walks_to_cast_ = set_walk(walks, *stop);
    return Obstacle::none;
}

// To the cell that is nearest to the target, and in no glyph that would harm it on entry.
Obstacle Mind::jump_toward(const Intent& intent) {
    const Cell goal = state[intent.target].cell;
    const auto is_safe = [&](Cell cell) {
        return std::ranges::none_of(state.glyphs, [&](const Glyph& glyph) {
            return sets_off(glyph, cell, body.cell) && harms(setup[glyph.effect], self);
        });
    };
    const int range = std::min(longest_range(build.spells[intent.slot]), 2 * limit::grid);
    Cell best = body.cell;
    grid::any_within(body.cell, range, [&](Cell cell) {
        if (grid::distance(cell, goal) < grid::distance(best, goal) && free(cell) &&
            is_safe(cell) && obstacle_to_aim(intent, body.cell, cell) == Obstacle::none)
            best = cell;
        return false;
    });
    return best == body.cell ? Obstacle::no_need : cast_at(intent.slot, best);
}

// Around glyphs and fighters if there is such a way, else through the glyphs, else up to whoever
// is in the way.
Obstacle Mind::approach(FighterId target, int gap) {
    const Cell goal = state[target].cell;
    if (grid::distance(body.cell, goal) <= gap) return Obstacle::there;
    if (body[Points::mp] == 0) return Obstacle::mp;
    const auto along = [&](grid::Walks& walks) {
        const auto end = walks.nearest(any_steps, [&](grid::Walks::Index stop) {
            return grid::distance(walks.cell(stop), goal) <= gap;
        });
        return end && set_walk(walks, *end);
    };
    if (along(safe_walks())) return Obstacle::none;
    for (const grid::CellSet& blocked : {state.occupied, grid::CellSet{}})
        if (grid::Walks walks{body.cell, setup.map.floor, blocked}; along(walks))
            return Obstacle::none;

    // Nothing leads there, so as near as the ground allows.
    grid::Walks& walks = safe_walks();
    grid::Walks::Index best = 0;
    walks.nearest(any_steps, [&](grid::Walks::Index stop) {
        if (grid::distance(walks.cell(stop), goal) < grid::distance(walks.cell(best), goal))
            best = stop;
        return false;
    });
    return set_walk(walks, best) ? Obstacle::none : Obstacle::no_way;
}

Obstacle Mind::keep_distance(int wanted) {
    if (body[Points::mp] == 0) return Obstacle::mp;
    const Fighters enemies = ranked(Pick::nearest_enemy);
    const auto worth = [&](Cell cell) {
        int nearest = wanted;
        for (const FighterId enemy : enemies)
            nearest = std::min(nearest, grid::distance(cell, state[enemy].cell));
        for (const Glyph& glyph : state.glyphs)
            if (sets_off(glyph, cell, std::nullopt) && harms(setup[glyph.effect], self))
                nearest -= wanted;
        return nearest;
    };
    int most = worth(body.cell);
    if (most == wanted) return Obstacle::there;
    grid::Walks& walks = safe_walks();
    grid::Walks::Index best = 0;
    walks.nearest(body[Points::mp], [&](grid::Walks::Index stop) {
        if (const int here = worth(walks.cell(stop)); here > most)
            std::tie(most, best) = std::pair{here, stop};
        return most == wanted;
    });
    return set_walk(walks, best) ? Obstacle::none : Obstacle::there;
}

Obstacle Mind::cast_at(Slot slot, Cell aim) {
    Obstacle obstacle = obstacle_to(slot);
    if (obstacle == Obstacle::none) obstacle = obstacle_to(slot, body.cell, aim);
    if (obstacle != Obstacle::none) return obstacle;
    plan.kind = Plan::Kind::cast;
    plan.slot = slot;
    plan.aim = aim;
    return Obstacle::none;
}

Obstacle Mind::walk_to(Cell cell) {
    if (cell == body.cell) return Obstacle::there;
    if (!free(cell)) return setup.map.floor.has(cell) ? Obstacle::not_empty : Obstacle::not_floor;
    grid::Walks walks{body.cell, setup.map.floor, state.occupied};
    const auto end =
        walks.nearest(any_steps, [&](grid::Walks::Index stop) { return walks.cell(stop) == cell; });
    if (!end) return Obstacle::no_way;
    return walks.steps(*end) <= body[Points::mp] && set_walk(walks, *end) ? Obstacle::none
                                                                          : Obstacle::mp;
}

} // namespace rollscope::dofus
