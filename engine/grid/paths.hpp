// Shortest walks from one cell, found breadth first and with no allocation.
#pragma once

#include "engine/base/fixed_list.hpp"
#include "engine/grid/cells.hpp"

#include <optional>

namespace rollscope::grid {

// The cells that a move enters, in order.
using Path = FixedList<Cell, limit::grid>;

// It spreads only as far as it is asked to. Of equal walks it keeps the first in `directions`.
class Walks {
public:
    using Index = std::uint16_t; // a cell that was reached; the start is 0

    // Walks stay on `floor` and off `blocked`, and go no farther once they enter one of
    // `dead_ends`. The first and the last must outlive this.
    Walks(Cell start, const CellSet& floor, const CellSet& blocked,
          const CellSet* dead_ends = nullptr);

    // The nearest stop within `most_steps` whose cell `wanted` accepts.
    std::optional<Index> nearest(int most_steps, const auto& wanted) {
        for (Index stop = 0; reach(stop) && steps(stop) <= most_steps; ++stop)
            if (wanted(stop)) return stop;
        return std::nullopt;
    }

    // The nearest first, from the start on.
    void for_each(int most_steps, const auto& visit) {
        nearest(most_steps, [&](Index stop) {
            visit(stop);
            return false;
        });
    }

    Cell cell(Index stop) const { return cell_at(nodes_[stop].x, nodes_[stop].y); }
    int steps(Index stop) const { return nodes_[stop].steps; }

    // The stop that is `count` steps along the walk to `end`, or `end` if that is nearer.
    Index along(Index end, int count) const {
        while (steps(end) > count) end = nodes_[end].before;
        return end;
    }

    // The walk to `end`, which must be no longer than a Path can be.
    Path path_to(Index end) const;

private:
    struct Node {
        std::uint8_t x;
        std::uint8_t y;
        Index before;
        std::uint16_t steps;
    };

    bool reach(Index stop) { return stop < found_ || spread_to(stop); }
    bool spread_to(Index stop);

    const CellSet* floor_;
    const CellSet* dead_ends_;
    CellSet closed_;
    Index found_ = 1;
    Index spread_ = 0;
    // Unset from `found_` on, to save the time.
    std::array<Node, std::size_t{limit::grid} * limit::grid> nodes_;
};

} // namespace rollscope::grid
