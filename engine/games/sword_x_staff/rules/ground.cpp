// Statuses that lie on cells: burning cells, and traps.
#include "engine/games/sword_x_staff/rules/grid_rules.hpp"
#include "engine/games/sword_x_staff/rules/triggers.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

// Shows the patch as it is now, and drops it if it has no cell left. Gives the patch after it.
Patch* settle(Fight& fight, Patch* patch) {
    const bool gone = patch->cells == grid::CellSet{};
    fight.count_effect();
    fight.emit([&] {
        event::Battlefield shown = shown_patch(*patch);
        shown.stacks = gone ? 0 : 1;
        return shown;
    });
    if (!gone) return patch + 1;
    fight.state.patches.erase(patch);
    return patch;
}

// `change(patch)` says whether it has changed the patch.
void change_patches(Fight& fight, const auto& change) {
    auto& patches = fight.state.patches;
    for (Patch* patch = patches.begin(); patch != patches.end();)
        patch = change(*patch) ? settle(fight, patch) : patch + 1;
}

// Its own cells, else the area that it names, else that of the cast, else its foe's cell.
void for_each_cell_of(Fight& fight, const Effect& effect, const Occasion& occasion,
                      const auto& visit) {
    const FighterState& maker = occasion.actor;
    const std::vector<Offset>& offsets = effect.as<effect::Apply>()->cells;
    const Coverage* const coverage = own_cast(occasion);
    if (!offsets.empty())
        for (const Offset offset : offsets)
            visit(cell_from(maker.cell, way_of(fight, occasion), maker.mirrored, offset));
    else if (effect.among)
        effect.among->area.value_or(grid::Area{})
            .for_each_cell(maker.cell, centre_of(fight, effect.among->around, occasion), visit);
    else if (coverage)
        coverage->area->for_each_cell(coverage->from, coverage->aim, visit);
    else
        visit(occasion.target.cell);
}

grid::CellSet roll_cells(Fight& fight, const Effect& effect, const Occasion& occasion) {
    const effect::Apply& apply = *effect.as<effect::Apply>();
    const FighterRef maker = occasion.actor.ref;
    grid::CellSet cells;
    int nth = 0;
    for_each_cell_of(fight, effect, occasion, [&](Cell cell) {
        const DicePlace place = occasion.place.at(axis::occurrence(nth++));
        if (fight.setup.map.floor.has(cell) && !fight.over() &&
            (apply.chance.certain() ||
             fight.chance(rule::ground, RollSite::of(place, maker, maker, apply.status->name),
                          Number{"On the card", apply.chance.value, Unit::rate})))
            cells.add(cell);
    });
    return cells;
}

bool is_made_by(const Patch& patch, const FighterState& maker) {
    return patch.held.author.fighter == maker.ref.id;
}

// A goal counts the ground as landing on a unit when it is laid under it, or the unit comes onto
// it.
void meet_ground(Fight& fight, FighterState& unit, const ActiveStatus& held, Moment moment,
                 const Occasion& occasion) {
    if (moment != Moment::turn_start)
        fight.count_status(unit.ref, [&] { return std::string_view{held.status->key}; });
    ask_status(fight, unit, held, moment, occasion);
}

bool is_enemy_near(const State& state, const FighterState& maker, Cell cell, int reach) {
    return std::ranges::any_of(state.roster.bodies(), [&](const FighterState& unit) {
        return unit.standing() && unit.ref.side != maker.ref.side &&
               grid::distance(cell, unit.cell) <= reach;
    });
}

} // namespace

// A hit lays its cells once, as it first lands. A new cell replaces an old one of its family.
void lay(Fight& fight, const Effect& effect, Account account, const Occasion& occasion) {
    State& state = fight.state;
    const Coverage* const coverage = own_cast(occasion);
    const bool laid_already = occasion.technique && coverage && !coverage->first_target;
    if (laid_already || !in_play(fight, occasion.actor)) return;
    const effect::Apply& apply = *effect.as<effect::Apply>();
    const grid::CellSet cells = roll_cells(fight, effect, occasion);
    if (cells == grid::CellSet{}) return;

    const Author author{occasion.actor.ref.id, account};
    const auto is_this = [&](const Patch& patch) {
        return patch.held.status == apply.status && patch.held.author == author &&
               patch.held.turns == apply.turns && patch.laid_in_turn == state.turns_begun;
    };
    change_patches(fight, [&](Patch& patch) {
        return patch.held.status->family == apply.status->family && !is_this(patch) &&
               patch.cells.remove_all(cells);
    });
    Patch* patch = std::ranges::find_if(state.patches, is_this);
    if (patch == state.patches.end()) {
        if (state.patches.full())
            return fight.overflow(author.fighter, "more than 64 patches would lie on the ground");
        state.patches.push_back({{.status = apply.status,
                                  .author = author,
                                  .instance = state.next_instance++,
                                  .turns = apply.turns,
                                  .held_as = HeldAs::ground,
                                  .giver = occasion.actor.build},
                                 state.turns_begun});
    }
    cells.for_each([&](Cell cell) { patch->cells.add(cell); });
    const ActiveStatus held = patch->held;
    settle(fight, patch);

    const auto laid = fight.under_last();
    for (FighterState& unit : state.roster.bodies())
        if (unit.standing() && unit.ref.side != occasion.actor.ref.side && cells.has(unit.cell))
            meet_ground(fight, unit, held, Moment::applied, occasion.apart_for(unit));
}

// The ground answers only the enemies of its maker.
void touch_ground(Fight& fight, FighterState& unit, Moment moment, const Occasion& occasion) {
    FixedList<ActiveStatus, most_patches> under;
    for (const Patch& patch : fight.state.patches)
        if (patch.cells.has(unit.cell) &&
            fight.state[patch.held.author.fighter].ref.side != unit.ref.side)
            under.push_back(patch.held);
    for (const ActiveStatus& held : under) meet_ground(fight, unit, held, moment, occasion);
}

void age_ground(Fight& fight, const FighterState& maker) {
    change_patches(fight, [&](Patch& patch) {
        if (!is_made_by(patch, maker) || patch.held.turns == 0) return false;
        if (--patch.held.turns == 0) patch.cells = {};
        return true;
    });
}

void clear_ground(Fight& fight, const FighterState& maker) {
    change_patches(fight, [&](Patch& patch) {
        if (is_made_by(patch, maker)) patch.cells = {};
        return is_made_by(patch, maker);
    });
}

// A trap is looked at as its maker's turn ends, and is used up. One that a trap lays waits.
void spring_traps(Fight& fight, FighterState& maker) {
    State& state = fight.state;
    const std::uint32_t first_new = state.next_instance;
    for (int nth = 0; in_play(fight, maker); ++nth) {
        std::optional<Cell> spot;
        Patch* const patch = std::ranges::find_if(state.patches, [&](const Patch& one) {
            const int reach = one.held.status->trap;
            if (reach == 0 || !is_made_by(one, maker) || one.held.instance >= first_new)
                return false;
            one.cells.for_each([&](Cell cell) {
                if (!spot && is_enemy_near(state, maker, cell, reach)) spot = cell;
            });
            return spot.has_value();
        });
        if (!spot) return;
        const ActiveStatus held = patch->held;
        patch->cells.remove(*spot);
        settle(fight, patch);
        const auto sprung = fight.under_last();
        const Facts facts{.spot = *spot};
        ask_status(fight, maker, held, Moment::sprung,
                   own_occasion(fight, maker).within(axis::occurrence(nth)).leading_to(facts));
    }
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
