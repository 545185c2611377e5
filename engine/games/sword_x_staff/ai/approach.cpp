// Closing in, for a fighter whose Techniques found nothing in reach.
#include "engine/games/sword_x_staff/ai/planner.hpp"
#include "engine/grid/paths.hpp"

namespace rollscope::sxs {
namespace {

// Its taunter, or else the nearest enemy that it could choose. To stop beside one that Stealth
// hides would leave it there with nothing to cast at.
const FighterState& quarry_of(const State& state, const FighterState& walker) {
    if (const auto taunter = taunter_of(walker)) return state[*taunter];
    const FighterList& enemies = state.roster.foes_of(walker.ref.id);
    const bool stealth_hides = std::ranges::any_of(enemies, [&](FighterId id) {
        return state[id].is_character() && !kept_summary(state[id]).stealthy;
    });
    return state[std::ranges::min(enemies, {}, [&](FighterId id) {
        return std::pair{stealth_hides && kept_summary(state[id]).stealthy,
                         grid::distance(walker.cell, state[id].cell)};
    })];
}

} // namespace

// Nearest is by the walk that is left, so that a wall is gone around. If the enemy is walled in,
// it is as the crow flies.
Cell cell_toward_enemy(const Setup& setup, const State& state, const FighterState& walker) {
    const Cell goal = quarry_of(state, walker).cell;
    const Stops stops = stops_of(setup, state, walker);
    grid::CellSet reachable;
    for (const Stop& stop : stops) reachable.add(stop.cell);

    grid::CellSet others = state.occupancy.cells();
    others.remove(walker.cell);
    grid::Walks back{goal, setup.map.floor, others};
    constexpr int any_length = limit::grid * limit::grid;
    const auto first = back.nearest(
        any_length, [&](grid::Walks::Index at) { return reachable.has(back.cell(at)); });
    grid::CellSet nearest;
    if (first)
        back.for_each(back.steps(*first),
                      [&](grid::Walks::Index at) { nearest.add(back.cell(at)); });

    return std::ranges::min(stops, {},
                            [&](const Stop& stop) {
                                return std::tuple{!nearest.has(stop.cell),
                                                  grid::distance(stop.cell, goal), stop.steps,
                                                  in_own_frame(setup, walker.ref.side, stop.cell)};
                            })
        .cell;
}

} // namespace rollscope::sxs
