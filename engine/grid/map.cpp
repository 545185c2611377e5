#include "engine/grid/map.hpp"

#include "engine/base/text.hpp"

#include <fmt/format.h>

namespace rollscope::grid {
namespace {

std::optional<std::string> why_not_on(const Map& map, const CellSet& taken, Cell cell) {
    if (!map.terrain.contains(cell))
        return fmt::format("is off the map, which is {} by {} from [0, 0]", map.terrain.width(),
                           map.terrain.height());
    if (!map.floor.has(cell)) return fmt::format("is a {}", name_of(map.terrain[cell]));
    if (taken.has(cell)) return "is taken by another fighter";
    return std::nullopt;
}

std::optional<Cell> next_start(const Map& map, const CellSet& taken, Side side) {
    const Terrain& terrain = map.terrain;
    const bool left = side == Side::left;
    const Cell home = cell_at(left ? 0 : terrain.width() - 1, terrain.height() / 2);
    const auto rank = [&](Cell cell) {
        const bool start = terrain[cell] == (left ? Ground::left_start : Ground::right_start);
        return start ? -1 : distance(cell, home);
    };
    std::optional<Cell> best;
    for (const Cell cell : terrain.cells())
        if (map.floor.has(cell) && !taken.has(cell) && (!best || rank(cell) < rank(*best)))
            best = cell;
    return best;
}

} // namespace

Map::Map(Terrain drawn) : terrain(std::move(drawn)) {
    for (const Cell cell : terrain.cells()) {
        if (walkable(terrain[cell])) floor.add(cell);
        if (terrain[cell] == Ground::wall) walls.add(cell);
    }
}

Checked<std::vector<Cell>> Map::place(std::span<const Placement> placements) const {
    std::vector<Cell> cells(placements.size());
    CellSet taken;
    Problems problems;
    for (std::size_t i = 0; i < placements.size(); ++i) {
        const auto& [fighter, cell] = placements[i];
        if (!cell) continue;
        if (const auto why = why_not_on(*this, taken, cell->value))
            problems.emplace_back(cell->origin,
                                  fmt::format("{} cannot stand on {}: it {}", fighter.name,
                                              cell_text(cell->value), *why));
        else
            taken.add(cells[i] = cell->value);
    }
    for (std::size_t i = 0; i < placements.size(); ++i) {
        const auto& [fighter, cell] = placements[i];
        if (cell) continue;
        if (const auto start = next_start(*this, taken, *fighter.side))
            taken.add(cells[i] = *start);
        else
            problems.emplace_back(fighter.origin,
                                  "the map has no free floor left for " + in_quotes(fighter.name));
    }
    if (!problems.empty()) return std::unexpected{std::move(problems)};
    return cells;
}

} // namespace rollscope::grid
