#include "engine/games/dofus/ai/aiming.hpp"

#include "engine/base/stopping.hpp"
#include "engine/games/dofus/ai/side_effects.hpp"

namespace rollscope::dofus {

Obstacle AimSearch::objection_to(Cell from, Cell aim) const {
    const Obstacle obstacle = view_.obstacle_to_aim(caster_, intent_.slot, from, aim);
    if (obstacle != Obstacle::none) return obstacle;
    return side_effect_of(view_, {caster_, spell_, from, aim,
                                  intent_.ordered ? std::optional{intent_.target} : std::nullopt});
}

Obstacle AimSearch::aim_from(Cell from) {
    stop_point(); // one decision can try millions of aims
    const Cell target = intent_.target == caster_ ? from : view_.state[intent_.target].cell;
    return spell_.summary.harms_on_entry && !view_.allied(caster_, intent_.target)
               ? aim_in_front(from, target)
               : aim_over(from, target);
}

// As near to the target as it can. The obstacle is that of the nearest cell, unless that is only
// that the cell is not empty.
Obstacle AimSearch::aim_over(Cell from, Cell target) {
    const grid::Area reach = spell_.summary.reach;
    if (grid::distance(from, target) > range_ + reach.size) return Obstacle::range;
    Obstacle nearest = Obstacle::none;
    const bool found = grid::any_within(target, reach.size, [&](Cell aim) {
        if (!reach.covers(from, aim, target)) return false;
        const Obstacle obstacle = objection_to(from, aim_ = aim);
        if (is_one_of(nearest, Obstacle::none, Obstacle::not_empty)) nearest = obstacle;
        return obstacle == Obstacle::none;
    });
    return found ? Obstacle::none : nearest;
}

// A glyph that acts on entry does nothing to whoever it is laid over, so its edge goes just before
// the target, on a straight way from there to the caster.
Obstacle AimSearch::aim_in_front(Cell from, Cell target) {
    const int gap = grid::distance(from, target);
    if (gap > farthest_target()) return Obstacle::range;
    const int short_by = spell_.summary.reach.size + 1;
    Obstacle obstacle =
        Obstacle::hurts_ally; // with no room between them, it would cover the caster
    grid::any_within(from, gap - short_by, [&](Cell aim) {
        if (grid::distance(aim, target) != short_by) return false;
        obstacle = objection_to(from, aim_ = aim);
        return obstacle == Obstacle::none;
    });
    return obstacle;
}

} // namespace rollscope::dofus
