// A cast: its cost, its critical failure or critical hit, and whom it covers.
#include "engine/games/dofus/rules/fight.hpp"

namespace rollscope::dofus::inline ROLLSCOPE_FIGHT_KIND {
namespace {

// In the dice's place of a cast, this stands for the target when the cell is empty.
constexpr std::uint32_t empty_cell_key = 16;
static_assert(2 * largest_team <= empty_cell_key, "a fighter would have the same key");

AreaTargets covered_by(const State& state, FighterId caster, const Spell& spell, Cell aim) {
    AreaTargets targets;
    spell.area.for_each_cell(state[caster].cell, aim, [&](Cell cell) {
        if (const auto id = state.occupancy.at(cell);
            id && !(id == caster && spell.spares_caster()))
            targets.push_back({*id, grid::distance(aim, cell)});
    });
    return targets;
}

bool fails(Fight& fight, const RollSite& site, const Spell& spell) {
    const Sheet& sheet = fight.state[site.actor.id].sheet;
    return spell.failure > 0 &&
           fight.chance(rule::failure, site,
                        one_in(failure_odds<notes>(spell.failure, sheet[Stat::critical_failures])));
}

bool is_critical(Fight& fight, const RollSite& site, const Spell& spell) {
    const Sheet& sheet = fight.state[site.actor.id].sheet;
    return spell.critical > 0 &&
           fight.chance(rule::critical, site,
                        one_in(critical_odds<notes>(spell.critical, sheet[Stat::critical_hits],
                                                    sheet[Stat::agility])));
}

void start_cooldown(Fight& fight, FighterId id, Slot slot, int turns) {
    FighterState& caster = fight.state[id];
    if (turns > 0)
        fight.change(
            id, [&] { caster.ready_at[slot] = static_cast<std::int16_t>(caster.turn + turns); });
}

} // namespace

// A critical failure costs the AP, but starts no cooldown and counts toward no limit of casts.
CastResult cast(Fight& fight, FighterId id, CastCommand command) {
    State& state = fight.state;
    const KnownSpell known = view(fight).build_of(id).slots[command.slot];
    const Spell& spell = fight.setup[known.spell];
    const std::optional<FighterId> target = state.occupancy.at(command.aim);
    CastCounts::Count& count = state.turn.casts.of(
        command.slot, target ? state.roster.place_of(*target) : CastCounts::empty_cell);
    const DicePlace place = turn_place(fight).within(
        spell.salt(count.tries++) +
        axis::target(target ? state[*target].ref.dice_key : empty_cell_key));

    fight.count_action();
    fight.count_effect(1 + weight_of_area(spell.summary.reach.size));
    fight.credit(known.account, &Tally::Credits::uses, 1);
    fight.emit([&] {
        return event::Action{.actor = id,
                             .key = spell.key,
                             .duration = pause::until_effect + pause::after_effect,
                             .target = target,
                             .cell = command.aim,
                             .area = spell.summary.reach.cells_on(fight.setup.map.floor,
                                                                  state[id].cell, command.aim)};
    });
    const auto action = fight.under_last();
    fight.change(id, [&] { state[id][Points::ap] -= spell.ap; });
    fight.wait(pause::until_effect);

    const RollSite site = fight.site(place, id, id);
    const bool failed = fails(fight, site, spell);
    if (failed) {
        fight.emit([&] { return event::Miss{id, id, "critical failure"}; });
    } else {
        ++count.uses;
        start_cooldown(fight, id, command.slot, spell.cooldown);
        const bool critical = is_critical(fight, site, spell);
        if (critical && spell.hits == 0) fight.note(id, "lands a critical");
        run_effects(fight, spell.effects,
                    {.author = {id, known.account},
                     .place = place,
                     .centre = command.aim,
                     .targets = covered_by(state, id, spell, command.aim),
                     .critical = critical});
    }
    fight.wait(pause::after_effect);
    return failed && spell.failure_ends_turn ? CastResult::turn_lost : CastResult::turn_goes_on;
}

} // namespace rollscope::dofus::inline ROLLSCOPE_FIGHT_KIND
