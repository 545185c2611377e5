#include "engine/games/sword_x_staff/situation.hpp"

#include "engine/games/sword_x_staff/field.hpp"

namespace rollscope::sxs {
namespace {

bool is_listed(const Reading& reading, StatusFamily family) {
    return std::ranges::contains(reading.statuses, family, &NamedFamily::id);
}

// Off the grid everyone is next to everyone else.
int steps_between(const Setup& setup, const FighterState& one, const FighterState& another) {
    return setup.on_grid() ? grid::distance(one.cell, another.cell) : &one == &another ? 0 : 1;
}

int stacks_on(const FighterState& holder, const Reading& reading) {
    int stacks = 0;
    for (const ActiveStatus& held : holder.statuses)
        stacks += is_listed(reading, held.status->family) ? held.stacks : 0;
    return stacks;
}

// Off the grid a status of the ground lies under a fighter, so it counts there.
int ground_near(const FighterState& unit, const Reading& reading, const Viewpoint& seen) {
    int cells = 0;
    for (const Patch& patch : seen.state.patches)
        if (is_listed(reading, patch.held.status->family))
            grid::for_each_within(unit.cell, reading.within,
                                  [&](Cell cell) { cells += patch.cells.has(cell) ? 1 : 0; });
    if (!seen.setup.on_grid())
        for (const FighterState& holder : seen.state.roster.bodies())
            cells += stacks_on(holder, reading);
    return cells;
}

double yes_or_no(bool answer) { return answer ? 1 : 0; }

double quantity_of(const Reading& reading, const Viewpoint& seen) {
    const FighterState& unit = reading.of == Whom::self  ? seen.self
                               : reading.of == Whom::foe ? seen.foe
                                                         : seen.ally;
    const Facts& facts = seen.facts;
    const Skill* const skill = facts.skill;
    const auto units_that = [&](const auto& wanted) {
        return static_cast<double>(
            std::ranges::count_if(seen.state.roster.bodies(), [&](const FighterState& one) {
                return one.standing() && wanted(one);
            }));
    };
    switch (reading.quantity) {
    case Quantity::hp: return unit.hp_share();
    case Quantity::hp_missing: return 1 - unit.hp_share();
    case Quantity::stacks: return stacks_on(unit, reading);
    case Quantity::buffs:
        return static_cast<double>(
            std::ranges::count(unit.statuses, StatusKind::buff,
                               [](const ActiveStatus& held) { return held.status->kind; }));
    case Quantity::debuff_kinds: return kept_summary(unit).debuff_kinds;
    case Quantity::foes_near:
        return units_that([&](const FighterState& one) {
            return one.ref.side != unit.ref.side &&
                   steps_between(seen.setup, unit, one) <= reading.within;
        });
    case Quantity::ground_near: return ground_near(unit, reading, seen);
    case Quantity::summons:
        return units_that([&](const FighterState& one) {
            return is_one_of(one.kind, UnitKind::summon, UnitKind::decoy) &&
                   one.build->companion.owner == unit.ref.id;
        });
    case Quantity::turn: return unit.turn;
    case Quantity::own_turn: return yes_or_no(seen.state.progress.actor == unit.ref.id);
    case Quantity::distance: return steps_between(seen.setup, seen.self, unit);
    case Quantity::summon:
        return yes_or_no(is_one_of(unit.kind, UnitKind::summon, UnitKind::decoy));
    case Quantity::fantomon: return yes_or_no(unit.kind == UnitKind::fantomon);
    case Quantity::adult: return yes_or_no(unit.build->fantomon.adult != nullptr);
    case Quantity::technique: return yes_or_no(skill && skill->technique);
    case Quantity::counter: return yes_or_no(skill && skill->counter);
    case Quantity::tick: return yes_or_no(skill && is_listed(reading, skill->ticks_for));
    case Quantity::damaging: return yes_or_no(skill && skill->damaging);
    case Quantity::support: return yes_or_no(skill && skill->support);
    case Quantity::airborne:
        return yes_or_no(seen.setup.on_grid() && skill && skill->airborne && !facts.blocked);
    case Quantity::forced: return yes_or_no(facts.forced);
    case Quantity::amount: return static_cast<double>(facts.amount);
    case Quantity::hit_size:
        return static_cast<double>(facts.damage) / static_cast<double>(unit.max_hp);
    }
    std::unreachable();
}

} // namespace

bool all_hold(const Conditions& conditions, const Viewpoint& seen) {
    return std::ranges::all_of(
        conditions, [&](const Condition& one) { return one.admit(quantity_of(one, seen)); });
}

double worth_of(const Count& count, const Viewpoint& seen) {
    return count.worth_of(quantity_of(count, seen));
}

} // namespace rollscope::sxs
