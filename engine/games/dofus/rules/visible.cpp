#include "engine/games/dofus/rules/visible.hpp"

#include "engine/base/figures.hpp"
#include "engine/games/dofus/rules/board.hpp"

#include <fmt/format.h>

namespace rollscope::dofus {
namespace {

constexpr int base_pods = 1'000;
constexpr int pods_per_strength = 5;
constexpr int base_prospecting = 100;
constexpr int chance_per_prospecting = 10;

// A stat in full: some are the written bonus plus a part that comes of another.
int total_of(const Setup& setup, const FighterState& fighter, FighterId id, Stat stat) {
    const Sheet& sheet = fighter.sheet;
    if (stat >= Stat::ap_removal && stat <= Stat::mp_dodge)
        return static_cast<int>(
            score<Notes::off>(sheet[Stat::wisdom], sheet[stat], setup.options.wisdom_divisor)
                .value());
    if (stat == Stat::initiative) return setup[id].initiative;
    if (stat == Stat::pods)
        return base_pods + pods_per_strength * std::max(0, sheet[Stat::strength]) + sheet[stat];
    if (stat == Stat::prospecting)
        return base_prospecting + std::max(0, sheet[Stat::chance]) / chance_per_prospecting +
               sheet[stat];
    return sheet[stat];
}

// One line for each spell, however often it has landed.
void add_modifier(StatValue& stat, const std::string& spell, int amount) {
    const auto same = std::ranges::find(stat.modifiers, spell, &StatModifier::origin);
    if (same == stat.modifiers.end())
        stat.modifiers.emplace_back(spell, amount);
    else
        same->amount += amount;
}

} // namespace

HeldStatus shown(const Setup& setup, const Held& held) {
    const Effect& effect = setup[held.effect];
    return {.key = held.gain ? effect.gain_key() : effect.status_key,
            .instance = held.instance,
            .source = effect.author.fighter,
            .turns = held.turns,
            .detail = held.stat ? fmt::format("{} {}", with_sign(held.amount), label_of(*held.stat))
                                : ""};
}

std::vector<Cell> area_cells(const Setup& setup, Area area, Cell from, Cell aim) {
    std::vector<Cell> cells;
    grid::any_within(aim, area.size, [&](Cell cell) {
        if (setup.map.floor.has(cell) && covers(area, from, aim, cell)) cells.push_back(cell);
        return false;
    });
    return cells;
}

event::Battlefield shown(const Setup& setup, const Glyph& glyph) {
    const Effect& effect = setup[glyph.effect];
    return {.key = effect.status_key,
            .stacks = glyph.turns > 0 ? 1 : 0,
            .summary = counted(glyph.turns, "turn"),
            .cells = area_cells(setup, {Shape::circle, effect.as<effect::Glyph>()->radius}, {},
                                glyph.centre),
            .instance = glyph.instance,
            .source = effect.author.fighter};
}

FighterScene shown(const Setup& setup, const State& state, FighterId id) {
    const FighterState& fighter = state[id];
    FighterScene scene{.hp = fighter.hp,
                       .max_hp = fighter.max_hp,
                       .presence = fighter.standing() ? Presence::standing : Presence::defeated,
                       .stats = setup.header.fighters[index(id)].stats,
                       .cell = fighter.cell};
    for (std::size_t i = 0; i < scene.stats.size(); ++i)
        scene.stats[i].value = total_of(setup, fighter, id, static_cast<Stat>(i));
    for (const Held& held : state.statuses.of(id))
        if (held.stat)
            add_modifier(scene.stats[index(*held.stat)], setup.spell_of(setup[held.effect]).name,
                         held.amount);
    for (const Points points : {Points::ap, Points::mp})
        scene.resources.emplace_back(std::string{label_of(stat_of(points))}, fighter[points],
                                     setup[id].opening[stat_of(points)]);
    for (std::size_t slot = 0; slot < setup[id].spells.size(); ++slot)
        scene.cooldowns.push_back(std::max(0, fighter.ready_at[slot] - fighter.turn));
    return scene;
}

Scene scene_of(const Setup& setup, const State& state) {
    Scene scene{
        .round = state.progress.round, .actor = state.actor, .outcome = state.progress.outcome};
    for (const Build& build : setup.builds) {
        FighterScene& fighter = scene.fighters.emplace_back(shown(setup, state, build.ref.id));
        for (const Held& held : state.statuses.of(build.ref.id))
            fighter.statuses.push_back(shown(setup, held));
    }
    for (const Glyph& glyph : state.glyphs) scene.battlefield.push_back(shown(setup, glyph));
    return scene;
}

} // namespace rollscope::dofus
