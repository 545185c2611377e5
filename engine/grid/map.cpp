#include "engine/grid/map.hpp"

#include "engine/base/text.hpp"

#include <fmt/format.h>

namespace rollscope::grid {

Map::Map(Terrain drawn) : terrain(std::move(drawn)) {
    for (const Cell cell : terrain.cells()) {
        if (walkable(terrain[cell])) floor.add(cell);
        if (terrain[cell] == Ground::wall) walls.add(cell);
    }
}

Checked<std::vector<Cell>> Map::place(std::span<const Value> fighters) const {
    std::vector<Cell> cells(fighters.size());
    CellSet taken;
    Problems problems;
    for (std::size_t i = 0; i < fighters.size(); ++i) {
        const Value& written = fighters[i]["cell"];
        if (written.is_null()) continue;
        const Cell cell = cells[i] = cell_of(written);
        const std::string why = !terrain.contains(cell)
                                    ? fmt::format("is off the map, which is {} by {} from [0, 0]",
                                                  terrain.width(), terrain.height())
                                : !floor.has(cell) ? fmt::format("is a {}", name_of(terrain[cell]))
                                : taken.has(cell)  ? "is taken by another fighter"
                                                   : "";
        if (why.empty())
            taken.add(cell);
        else
            problems.emplace_back(written.origin(),
                                  fmt::format("{} cannot stand on {}: it {}",
                                              fighters[i]["name"].text(), cell_text(cell), why));
    }
    for (std::size_t i = 0; i < fighters.size(); ++i) {
        if (!fighters[i]["cell"].is_null()) continue;
        const bool left = fighters[i]["side"].choice<Side>() == Side::left;
        const Cell home = cell_at(left ? 0 : terrain.width() - 1, terrain.height() / 2);
        std::optional<std::pair<int, Cell>> best;
        for (const Cell cell : terrain.cells()) {
            const bool start = terrain[cell] == (left ? Ground::left_start : Ground::right_start);
            const int rank = start ? -1 : distance(cell, home);
            if (floor.has(cell) && !taken.has(cell) && (!best || rank < best->first))
                best = {rank, cell};
        }
        if (best)
            taken.add(cells[i] = best->second);
        else
            problems.emplace_back(fighters[i].origin(), "the map has no free floor left for " +
                                                            in_quotes(fighters[i]["name"].text()));
    }
    if (!problems.empty()) return std::unexpected{std::move(problems)};
    return cells;
}

} // namespace rollscope::grid
