// The cells that an attack covers around the one that it is aimed at.
#pragma once

#include "engine/grid/cells.hpp"

#include <vector>

namespace rollscope::grid {

// A bar lies across the line from the attacker to its aim.
enum class AreaShape : std::uint8_t { circle, cross, bar };
constexpr auto names_of(AreaShape) { return names("circle", "cross", "bar"); }

struct Area {
    AreaShape shape = AreaShape::circle;
    int size = 0; // steps from the aim to the farthest cell

    // When it is aimed at `aim` by someone on `from`.
    constexpr bool covers(Cell from, Cell aim, Cell cell) const {
        if (distance(aim, cell) > size) return false;
        switch (shape) {
        case AreaShape::circle: return true;
        case AreaShape::cross: return in_line(aim, cell);
        case AreaShape::bar: return direction(from, aim).x != 0 ? cell.x == aim.x : cell.y == aim.y;
        }
        std::unreachable();
    }

    // The nearest to the aim first. Some may be off the map.
    constexpr void for_each_cell(Cell from, Cell aim, const auto& visit) const {
        for_each_within(aim, size, [&](Cell cell) {
            if (covers(from, aim, cell)) visit(cell);
        });
    }

    // Those of its cells that are in `floor`, in the same order.
    std::vector<Cell> cells_on(const CellSet& floor, Cell from, Cell aim) const {
        std::vector<Cell> cells;
        for_each_cell(from, aim, [&](Cell cell) {
            if (floor.has(cell)) cells.push_back(cell);
        });
        return cells;
    }
};

} // namespace rollscope::grid
