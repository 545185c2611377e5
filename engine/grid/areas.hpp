// The cells that an attack covers around the one that it is aimed at.
#pragma once

#include "engine/grid/cells.hpp"

#include <vector>

namespace rollscope::grid {

// A circle counts steps, so it looks like a diamond, and a disc is round. A bar lies across the
// line from the attacker to its aim. A front stretches from the attacker toward its aim.
enum class AreaShape : std::uint8_t { circle, cross, bar, square, disc, front };
constexpr auto names_of(AreaShape) {
    return names("circle", "cross", "bar", "square", "disc", "front");
}

struct Area {
    AreaShape shape = AreaShape::circle;
    int size = 0;  // from the aim to its edge, along a row; or a front's length
    int width = 1; // of a front
    int least =
        0; // it spares the cells that are fewer steps from the aim, or a front's nearer rows

    // When it is aimed at `aim` by someone on `from`.
    constexpr bool covers(Cell from, Cell aim, Cell cell) const {
        if (shape == AreaShape::front) return front_covers(from, facing(from, aim), cell);
        const int x = magnitude(cell.x - aim.x);
        const int y = magnitude(cell.y - aim.y);
        if (x > size || y > size || x + y < least) return false;
        switch (shape) {
        case AreaShape::circle: return x + y <= size;
        case AreaShape::cross: return in_line(aim, cell);
        case AreaShape::bar: return direction(from, aim).x != 0 ? x == 0 : y == 0;
        case AreaShape::disc: return x * x + y * y <= size * size;
        case AreaShape::square:
        case AreaShape::front: return true;
        }
        std::unreachable();
    }

    // Whether its cells depend on where the attacker stands.
    constexpr bool turns() const { return is_one_of(shape, AreaShape::bar, AreaShape::front); }

    // No cell is more steps than this from the aim, or for a front from the attacker.
    constexpr int radius() const {
        if (shape == AreaShape::front) return size + width / 2;
        return is_one_of(shape, AreaShape::square, AreaShape::disc) ? 2 * size : size;
    }

    // The nearest first. Some may be off the map.
    constexpr void for_each_cell(Cell from, Cell aim, const auto& visit) const {
        for_each_within(shape == AreaShape::front ? from : aim, radius(), [&](Cell cell) {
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

private:
    constexpr bool front_covers(Cell from, Cell way, Cell cell) const {
        const int x = cell.x - from.x;
        const int y = cell.y - from.y;
        const int ahead = x * way.x + y * way.y;
        const int aside = magnitude(x * way.y - y * way.x);
        return ahead >= 1 && ahead >= least && ahead <= size && 2 * aside <= width;
    }
};

} // namespace rollscope::grid
