#include "engine/games/sword_x_staff/ai/search.hpp"

#include "engine/grid/paths.hpp"

namespace rollscope::sxs {

Stops stops_of(const Setup& setup, const State& state, const FighterState& walker) {
    const bool may_walk = state.phase == Phase::mid_turn || setup.options.openers_walk;
    const int moves = may_walk ? moves_left(state, walker) : 0;
    Stops stops;
    if (!setup.options.walks_blocked) {
        grid::for_each_within(walker.cell, moves, [&](Cell cell) {
            if (cell == walker.cell || is_free(setup, state, cell))
                stops.push_back({cell, grid::distance(walker.cell, cell)});
        });
        return stops;
    }
    grid::Walks walks{walker.cell, setup.map.floor, state.occupancy.cells()};
    walks.for_each(moves, [&](grid::Walks::Index stop) {
        stops.push_back({walks.cell(stop), walks.steps(stop)});
    });
    return stops;
}

Search::Search(const Setup& setup, const State& state, const FighterState& caster,
               const Targeting& targeting, const Stops& stops, std::optional<FighterId> victim)
    : setup_(setup), state_(state), caster_(caster), targeting_(targeting), stops_(stops),
      moves_(stops[stops.size() - 1].steps), farthest_(moves_ + targeting.aim.range) {
    for (const FighterState& unit : state.roster.bodies())
        if (affects(targeting, caster, unit))
            units_.insert_sorted(&unit, [](const FighterState* one) { return one->hp_share(); });
    for (const FighterState* unit : units_) cells_.push_back(unit->cell);
    const auto with_id = [&](std::optional<FighterId> id) {
        return those([&](const FighterState& unit) { return unit.ref.id == id; });
    };
    itself_ = with_id(caster.ref.id);
    in_range_ = those([&](const FighterState& unit) {
        return grid::distance(caster.cell, unit.cell) <= farthest_ + targeting.area.radius();
    });

    // Stealth hides a unit while a character of its side can be chosen in its place.
    const bool chooses = targeting.targets == Targets::foes || targeting.needs_wounded;
    const UnitSet hidden =
        those([&](const FighterState& unit) { return chooses && kept_summary(unit).stealthy; });
    wanted_ = those([&](const FighterState& unit) {
        return !targeting.needs_wounded || unit.hp < unit.max_hp;
    });
    if ((wanted_ & ~hidden & those(std::mem_fn(&FighterState::is_character))) != 0)
        wanted_ &= ~hidden;
    aimable_ = targeting.aim.at != AimAt::owner ? wanted_
               : caster.is_character()          ? itself_
                                                : with_id(caster.build->companion.owner);

    const bool answers_taunts = targeting.targets == Targets::foes && !targeting.summons;
    const UnitSet taunting =
        answers_taunts && kept_summary(caster).taunted ? with_id(taunter_of(caster)) : 0;
    if (taunting != 0) taunter_ = units_[std::countr_zero(taunting)];
    if (victim || taunting != 0) wanted_ = victim ? with_id(victim) : taunting;
    aimable_ |= taunting;
}

// A leap to a cell beside its target needs one.
bool Search::has_landing(Cell aim) const {
    if (targeting_.approach != Approach::leap_beside) return true;
    return std::ranges::any_of(grid::directions, [&](Cell way) {
        const Cell beside = grid::moved(aim, way);
        return beside == caster_.cell || is_free(setup_, state_, beside);
    });
}

} // namespace rollscope::sxs
