// Closing in, for a fighter whose Techniques found nothing in reach.
#include "engine/games/sword_x_staff/ai/planner.hpp"
#include "engine/grid/paths.hpp"

namespace rollscope::sxs {

// Nearest is by the walk that is left, so that a wall is gone around. If the enemy is walled in,
// it is as the crow flies.
Cell cell_toward_enemy(const Setup& setup, const State& state, const FighterState& walker) {
    const Cell goal = state[taunter_of(walker).value_or(nearest_enemy(setup, state, walker))].cell;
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
