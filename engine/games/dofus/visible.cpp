// How the state shows on stage.
#include "engine/base/figures.hpp"
#include "engine/games/dofus/rules/fight_view.hpp"

#include <fmt/format.h>

namespace rollscope::dofus {
namespace {

constexpr int base_pods = 1'000;
constexpr int pods_per_strength = 5;
constexpr int base_prospecting = 100;
constexpr int chance_per_prospecting = 10;

// A stat in full: some are the written bonus plus a part that comes of another.
int total_of(const Setup& setup, const FighterState& fighter, Stat stat) {
    const Sheet& sheet = fighter.sheet;
    if (is_removal_or_dodge(stat))
        return static_cast<int>(
            score<Notes::off>(sheet[Stat::wisdom], sheet[stat], setup.options.wisdom_divisor)
                .value());
    if (stat == Stat::initiative) return setup[fighter.build].initiative;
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

HeldStatus shown(const Setup& setup, const ActiveEffect& active) {
    const Effect& effect = setup[active.effect];
    return {.key = active.gain ? effect.gain_key() : effect.status_key,
            .instance = active.instance,
            .source = active.author.fighter,
            .turns = active.turns,
            .detail = active.stat
                          ? fmt::format("{} {}", with_sign(active.amount), label_of(*active.stat))
                          : ""};
}

event::Battlefield shown(const Setup& setup, const Glyph& glyph) {
    const Effect& effect = setup[glyph.effect];
    const grid::Area area{grid::AreaShape::circle, effect.as<GlyphEffect>()->radius};
    return {.key = effect.status_key,
            .stacks = glyph.turns > 0 ? 1 : 0,
            .summary = counted(glyph.turns, "turn"),
            .cells = area.cells_on(setup.map.floor, glyph.centre, glyph.centre),
            .instance = glyph.instance,
            .source = glyph.author.fighter};
}

FighterScene shown(const Setup& setup, const State& state, FighterId id) {
    const FighterState& fighter = state[id];
    const Build& build = setup[fighter.build];
    FighterScene scene = fighter.scene();
    scene.cell = fighter.cell;
    scene.stats = build.gear_modifiers;
    for (std::size_t i = 0; i < scene.stats.size(); ++i)
        scene.stats[i].value = total_of(setup, fighter, static_cast<Stat>(i));
    for (const ActiveEffect& active : state.effects_on(id)) {
        scene.statuses.push_back(shown(setup, active));
        if (active.stat)
            add_modifier(scene.stats[index(*active.stat)], setup.spell_of(active.effect).name,
                         active.amount);
    }
    for (const Points points : ap_and_mp)
        scene.resources.emplace_back(std::string{label_of(stats_of(points).count)}, fighter[points],
                                     build.total(points));
    for (std::size_t slot = 0; slot < build.slots.size(); ++slot)
        scene.cooldowns.push_back(std::max(0, fighter.ready_at[slot] - fighter.turn));
    return scene;
}

std::vector<event::Battlefield> shown_battlefield(const Setup& setup, const State& state) {
    std::vector<event::Battlefield> glyphs;
    glyphs.reserve(state.glyphs.size());
    for (const Glyph& glyph : state.glyphs) glyphs.push_back(shown(setup, glyph));
    return glyphs;
}

} // namespace rollscope::dofus
