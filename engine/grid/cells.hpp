// Square cells with four neighbours, and sets of them.
#pragma once

#include "engine/base/types.hpp"

#include <array>
#include <bit>

namespace rollscope::grid {

constexpr Cell cell_at(int x, int y) {
    return {static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)};
}

constexpr Cell moved(Cell from, Cell by) { return cell_at(from.x + by.x, from.y + by.y); }
constexpr int magnitude(int number) { return number < 0 ? -number : number; }
constexpr int sign(int number) {
    return static_cast<int>(number > 0) - static_cast<int>(number < 0);
}
constexpr int distance(Cell a, Cell b) { return magnitude(a.x - b.x) + magnitude(a.y - b.y); }
constexpr bool in_line(Cell a, Cell b) { return a.x == b.x || a.y == b.y; }

constexpr std::array directions{Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}};

// The direction that leads most nearly from one cell to another; along x on a diagonal.
constexpr Cell direction(Cell from, Cell to) {
    const int x = to.x - from.x;
    const int y = to.y - from.y;
    return magnitude(x) >= magnitude(y) ? cell_at(sign(x), 0) : cell_at(0, sign(y));
}

// The same, for someone who must face some way: up, toward its own cell.
constexpr Cell facing(Cell from, Cell to) { return from == to ? Cell{0, -1} : direction(from, to); }

// Whether `wanted` accepts a cell within `radius` of `centre`. It asks of the nearest first.
constexpr bool any_within(Cell centre, int radius, const auto& wanted) {
    if (wanted(centre)) return true;
    for (int ring = 1; ring <= radius; ++ring)
        for (int along = 0; along < ring; ++along)
            for (const Cell way : directions)
                if (wanted(cell_at(centre.x + way.x * (ring - along) - way.y * along,
                                   centre.y + way.y * (ring - along) + way.x * along)))
                    return true;
    return false;
}

constexpr void for_each_within(Cell centre, int radius, const auto& visit) {
    any_within(centre, radius, [&](Cell cell) {
        visit(cell);
        return false;
    });
}

// Any cell may be asked about; only those of the largest grid can be members.
class CellSet {
public:
    constexpr bool has(Cell cell) const {
        return static_cast<std::uint16_t>(cell.x | cell.y) < limit::grid &&
               (rows_[cell.y] >> cell.x & 1) != 0;
    }

    constexpr void add(Cell cell) { rows_[cell.y] |= std::uint64_t{1} << cell.x; }
    constexpr void remove(Cell cell) { rows_[cell.y] &= ~(std::uint64_t{1} << cell.x); }

    // Gives whether it had any of them.
    constexpr bool remove_all(const CellSet& others) {
        std::uint64_t shared = 0;
        for (std::size_t y = 0; y < rows_.size(); ++y) {
            shared |= rows_[y] & others.rows_[y];
            rows_[y] &= ~others.rows_[y];
        }
        return shared != 0;
    }

    // Row by row.
    constexpr void for_each(const auto& visit) const {
        for (int y = 0; y < limit::grid; ++y)
            for (std::uint64_t left = rows_[y]; left != 0; left &= left - 1)
                visit(cell_at(std::countr_zero(left), y));
    }

    bool operator==(const CellSet&) const = default;

private:
    static_assert(limit::grid == 64);
    std::array<std::uint64_t, limit::grid> rows_{};
};

} // namespace rollscope::grid
