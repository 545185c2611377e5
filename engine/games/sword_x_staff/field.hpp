// Questions about who stands where, which the rules and the choice of targets both ask.
#pragma once

#include "engine/games/sword_x_staff/formulas/geometry.hpp"
#include "engine/games/sword_x_staff/setup.hpp"

namespace rollscope::sxs {

inline const StatusSummary& kept_summary(const FighterState& fighter) {
    return fighter.summary_cache.of<Notes::off>(fighter);
}

inline bool is_free(const Setup& setup, const State& state, Cell cell) {
    return setup.map.floor.has(cell) && !state.occupancy.is_taken(cell);
}

// A `mover` counts its own cell as free, and stays there if no other is nearer.
inline std::optional<Cell> nearest_free(const Setup& setup, const State& state, Cell to,
                                        const FighterState* mover = nullptr) {
    const int radius = mover ? grid::distance(mover->cell, to) - 1 : 2 * limit::grid;
    const auto found =
        radius < 0
            ? std::nullopt
            : first_around(to, radius, [&](Cell cell) { return is_free(setup, state, cell); });
    return found || !mover ? found : mover->cell;
}

// Off the grid it is the first that stands. The fight must be undecided.
inline FighterId nearest_enemy(const Setup& setup, const State& state,
                               const FighterState& fighter) {
    const FighterList& enemies = state.roster.standing(other(fighter.ref.side));
    if (!setup.on_grid()) return enemies[0];
    return std::ranges::min(
        enemies, {}, [&](FighterId id) { return grid::distance(fighter.cell, state[id].cell); });
}

// The way that a fighter faces when it aims at nothing.
inline Cell way_at_rest(const Setup& setup, const State& state, const FighterState& fighter) {
    if (!setup.options.owners_face_enemy) return setup.forward[index(fighter.ref.side)];
    return grid::facing(fighter.cell, state[nearest_enemy(setup, state, fighter)].cell);
}

// The latest of those who taunted it.
inline std::optional<FighterId> taunter_of(const FighterState& fighter) {
    std::optional<FighterId> taunter;
    for (const ActiveStatus& held : fighter.statuses)
        if (held.status->control == Control::taunt) taunter = held.author.fighter;
    return taunter;
}

inline int moves_left(const State& state, const FighterState& actor) {
    if (kept_summary(actor).rooted) return 0;
    const auto in_all = static_cast<int>(std::min<double>(actor.sheet[Stat::move], longest_reach));
    return std::max(0, in_all - (state.turn.walked - state.turn.walked_before));
}

// Whether a Technique does anything to a unit in its area. Under Frenzy everyone else is a foe.
inline bool affects(const Targeting& targeting, const FighterState& caster,
                    const FighterState& unit) {
    const bool itself = &unit == &caster;
    if (!unit.standing() || (targeting.characters_only && !unit.is_character())) return false;
    switch (targeting.targets) {
    case Targets::foes:
        return unit.ref.side != caster.ref.side || (kept_summary(caster).frenzied && !itself);
    case Targets::allies:
        return unit.ref.side == caster.ref.side && unit.kind != UnitKind::decoy &&
               !(targeting.others_only && itself);
    case Targets::nobody: return false;
    }
    std::unreachable();
}

// Orders cells as a side sees them, the nearest to its own edge first, so that a tie is broken
// alike for both sides.
inline int in_own_frame(const Setup& setup, Side side, Cell cell) {
    const Cell way = setup.forward[index(side)];
    const int ahead = cell.x * way.x + cell.y * way.y;
    return ahead * 4 * limit::grid + (way.x == 0 ? cell.x : cell.y);
}

// The steps to the nearest enemy, then to all of them together. The more, the safer.
inline std::pair<int, int> safety_of(const Setup& setup, const State& state, Side side, Cell cell) {
    int nearest = 2 * limit::grid;
    int sum = 0;
    for (const FighterState& unit : state.roster.bodies()) {
        if (unit.ref.side == side || !unit.standing() || unit.kind == UnitKind::decoy) continue;
        const int steps = grid::distance(cell, unit.cell);
        nearest = std::min(nearest, steps);
        sum += steps;
    }
    return {nearest, setup.options.safest_by_sum ? sum : 0};
}

} // namespace rollscope::sxs
