// Every pair of a cell to walk to and a legal aim, for one Technique.
#pragma once

#include "engine/games/sword_x_staff/field.hpp"

namespace rollscope::sxs {

// A cell that a fighter can walk to.
struct Stop {
    Cell cell;
    int steps = 0;
};

// The nearest first, from the fighter's own cell on.
using Stops = FixedList<Stop, 2 * longest_reach*(longest_reach + 1) + 1>;
Stops stops_of(const Setup& setup, const State& state, const FighterState& walker);

using UnitSet = std::uint32_t; // some of a Search's `units`, as bits

struct Option {
    std::size_t stop = 0; // among the Stops
    Cell aim{};
    UnitSet hit = 0;
};

class Search {
public:
    // With a `victim`, an option must hit that one. The arguments must outlive this.
    Search(const Setup& setup, const State& state, const FighterState& caster,
           const Targeting& targeting, const Stops& stops, std::optional<FighterId> victim = {});

    // Those that the Technique affects, the lowest share of HP first.
    std::span<const FighterState* const> units() const { return units_; }
    UnitSet those(const auto& wanted) const {
        UnitSet set = 0;
        for (std::size_t i = 0; i < units_.size(); ++i) set |= UnitSet{wanted(*units_[i])} << i;
        return set;
    }

    // The taunter, if the Technique must hit one.
    const FighterState* taunter() const { return taunter_; }
    const Stops& stops() const { return stops_; }

    // Calls `visit(option)`. `horizon(units)` gives the longest walk that is still of interest for
    // an option that hits no more than those, or -1 if none is.
    void for_each(const auto& horizon, const auto& visit) const {
        switch (targeting_.aim.at) {
        case AimAt::self: return from_each_stop(std::array{Cell{}}, horizon, visit);
        case AimAt::facing: return from_each_stop(grid::directions, horizon, visit);
        case AimAt::unit:
        case AimAt::owner: return at_each_unit(horizon, visit);
        case AimAt::cell:
        case AimAt::free: return at_each_cell(horizon, visit);
        }
    }

private:
    // The caster is where it has walked to.
    UnitSet covered(Cell stand, Cell aim, UnitSet among) const {
        UnitSet hit = 0;
        for (UnitSet left = among; left != 0; left &= left - 1) {
            const int i = std::countr_zero(left);
            const Cell cell = (itself_ >> i & 1) != 0 ? stand : cells_[i];
            hit |= UnitSet{targeting_.area.covers(stand, aim, cell)} << i;
        }
        return hit;
    }

    // The caster is among them wherever it stands.
    UnitSet within(Cell centre, int radius, UnitSet among) const {
        UnitSet near = itself_;
        for (UnitSet left = among; left != 0; left &= left - 1) {
            const int i = std::countr_zero(left);
            near |= UnitSet{grid::distance(centre, cells_[i]) <= radius} << i;
        }
        return near;
    }

    void from_each_stop(const auto& ways, const auto& horizon, const auto& visit) const {
        for (std::size_t stop = 0; stop < stops_.size(); ++stop) {
            const auto [stand, steps] = stops_[stop];
            const UnitSet near = within(stand, targeting_.area.radius() + 1, in_range_);
            if ((near & wanted_) == 0 || horizon(near) < steps) continue;
            for (const Cell way : ways) {
                const Cell aim = grid::moved(stand, way);
                const UnitSet hit = covered(stand, aim, near);
                if ((hit & wanted_) != 0) visit(Option{stop, aim, hit});
            }
        }
    }

    void at_each_unit(const auto& horizon, const auto& visit) const {
        for (UnitSet left = aimable_ & in_range_ & ~itself_; left != 0; left &= left - 1)
            at_cell(cells_[std::countr_zero(left)], horizon, visit);
        if ((aimable_ & itself_) != 0 && targeting_.aim.least == 0)
            from_each_stop(std::array{Cell{}}, horizon, visit);
    }

    // Only a cell near a unit that it must hit can be a legal aim.
    void at_each_cell(const auto& horizon, const auto& visit) const {
        grid::CellSet tried;
        for (UnitSet left = wanted_ & in_range_; left != 0; left &= left - 1) {
            const int i = std::countr_zero(left);
            const int radius =
                targeting_.area.shape == grid::AreaShape::front
                    ? farthest_ + targeting_.area.radius()
                    : targeting_.area.radius() + ((itself_ >> i & 1) != 0 ? moves_ : 0);
            grid::for_each_within(cells_[i], radius, [&](Cell aim) {
                if (grid::distance(caster_.cell, aim) > farthest_ || tried.has(aim) ||
                    !is_legal_cell(aim))
                    return;
                tried.add(aim);
                at_cell(aim, horizon, visit);
            });
        }
    }

    void at_cell(Cell aim, const auto& horizon, const auto& visit) const {
        const grid::Area& area = targeting_.area;
        const bool same_from_anywhere = !area.turns() && itself_ == 0;
        const UnitSet at_most = same_from_anywhere ? covered(caster_.cell, aim, in_range_)
                                : area.shape == grid::AreaShape::front
                                    ? in_range_
                                    : within(aim, area.radius(), in_range_);
        if ((at_most & wanted_) == 0) return;
        int longest = horizon(at_most);
        if (longest < 0 || !has_landing(aim)) return;
        for (std::size_t stop = 0; stop < stops_.size() && stops_[stop].steps <= longest; ++stop) {
            const Cell stand = stops_[stop].cell;
            const int reach = grid::distance(stand, aim);
            if (reach > targeting_.aim.range || reach < targeting_.aim.least) continue;
            const UnitSet hit = same_from_anywhere ? at_most : covered(stand, aim, at_most);
            if ((hit & wanted_) == 0) continue;
            visit(Option{stop, aim, hit});
            longest = horizon(at_most);
        }
    }

    bool is_legal_cell(Cell aim) const {
        return setup_.map.floor.has(aim) &&
               (targeting_.aim.at == AimAt::cell || aim == caster_.cell ||
                !state_.occupancy.is_taken(aim));
    }

    bool has_landing(Cell aim) const;

    const Setup& setup_;
    const State& state_;
    const FighterState& caster_;
    const Targeting& targeting_;
    const Stops& stops_;
    const FighterState* taunter_ = nullptr;
    int moves_;
    int farthest_; // that an aim can be from where the caster stands now
    FixedList<const FighterState*, limit::fighters> units_;
    FixedList<Cell, limit::fighters> cells_; // theirs
    UnitSet itself_ = 0;
    UnitSet in_range_ = 0; // no option reaches the others
    UnitSet wanted_ = 0;   // an option must hit one of them
    UnitSet aimable_ = 0;
};

} // namespace rollscope::sxs
