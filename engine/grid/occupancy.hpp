// Who stands on which cell. No two fighters share one.
#pragma once

#include "engine/base/fixed_list.hpp"
#include "engine/grid/cells.hpp"

#include <optional>

namespace rollscope::grid {

class Occupancy {
public:
    const CellSet& cells() const { return cells_; }
    bool is_taken(Cell cell) const { return cells_.has(cell); }

    std::optional<FighterId> at(Cell cell) const {
        if (!is_taken(cell)) return std::nullopt;
        return std::ranges::find(occupants_, cell, &Occupant::cell)->id;
    }

    // `to` must be free, and `from` taken.
    void enter(FighterId id, Cell to) {
        assert(!is_taken(to));
        cells_.add(to);
        occupants_.push_back({to, id});
    }

    void leave(Cell from) {
        assert(is_taken(from));
        cells_.remove(from);
        occupants_.erase(std::ranges::find(occupants_, from, &Occupant::cell));
    }

    void move(Cell from, Cell to) {
        assert(is_taken(from) && !is_taken(to));
        cells_.remove(from);
        cells_.add(to);
        std::ranges::find(occupants_, from, &Occupant::cell)->cell = to;
    }

    bool operator==(const Occupancy&) const = default;

private:
    struct Occupant {
        Cell cell;
        FighterId id{};

        bool operator==(const Occupant&) const = default;
    };

    CellSet cells_;
    FixedList<Occupant, limit::fighters> occupants_;
};

} // namespace rollscope::grid
