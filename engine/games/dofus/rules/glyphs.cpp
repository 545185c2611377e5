// Glyphs: how they are laid, age, and act on whoever sets them off.
#include "engine/games/dofus/rules/fight.hpp"

namespace rollscope::dofus::inline ROLLSCOPE_FIGHT_KIND {
namespace {

constexpr Salt glyph_salt{"glyph"};

void show_glyph(Fight& fight, const Glyph& glyph) {
    fight.count_effect(weight_of_area(view(fight).kind_of(glyph).radius));
    fight.emit([&] { return shown(fight.setup, glyph); });
}

// Those that are left with no turn go.
void take_turns_off(Fight& fight, FighterId owner, int turns) {
    auto& glyphs = fight.state.glyphs;
    for (std::size_t i = 0; i < glyphs.size();) {
        Glyph& glyph = glyphs[i];
        if (glyph.author.fighter == owner) {
            glyph.turns = static_cast<std::uint8_t>(std::max(0, glyph.turns - turns));
            show_glyph(fight, glyph);
        }
        if (glyph.turns == 0)
            glyphs.erase(&glyph);
        else
            ++i;
    }
}

// This turn, of all the glyphs that its owner has laid with the same line of a spell.
std::uint32_t earlier_firings(const State& state, const Glyph& glyph) {
    std::uint32_t firings = 0;
    for (const Glyph& other : state.glyphs)
        if (other.effect == glyph.effect && other.author == glyph.author) firings += other.firings;
    return firings;
}

// It acts on that fighter alone, and in full.
void fire_glyph(Fight& fight, Glyph& glyph, FighterId id) {
    const Effect& effect = fight.setup[glyph.effect];
    const Spell& spell = fight.setup[effect.spell];
    const FighterRef owner = fight.state[glyph.author.fighter].ref;
    const Salt firing = spell.salt.within(effect.salt)(earlier_firings(fight.state, glyph));
    ++glyph.firings;
    SpellUse use{.author = glyph.author,
                 .place =
                     turn_place(fight).at(glyph_salt).within(firing + axis::actor(owner.dice_key)),
                 .centre = fight.state[id].cell,
                 .critical = glyph.critical};
    use.targets.push_back({id});
    fight.emit([&] { return event::Trigger{owner.id, spell.key, EntryKind::skill}; });
    const auto trigger = fight.under_last();
    run_effects(fight, view(fight).kind_of(glyph).effects, use);
    fight.wait(pause::after_effect);
}

} // namespace

void lay_glyph(Fight& fight, EffectId effect, const SpellUse& use) {
    State& state = fight.state;
    if (state.glyphs.full())
        return fight.overflow(use.author.fighter,
                              "would lay one glyph more than a fight has room for");
    const Glyph& glyph =
        state.glyphs.push_back({.instance = state.next_instance++,
                                .effect = effect,
                                .author = use.author,
                                .centre = use.centre,
                                .critical = use.critical,
                                .turns = static_cast<std::uint8_t>(fight.setup[effect].turns)});
    show_glyph(fight, glyph);
}

void age_glyphs(Fight& fight, FighterId owner) { take_turns_off(fight, owner, 1); }

void remove_glyphs(Fight& fight, FighterId owner) {
    take_turns_off(fight, owner, std::numeric_limits<decltype(Glyph::turns)>::max());
}

// A glyph can fell its own owner, whose glyphs then leave the list, so each is found by its number.
void fire_glyphs(Fight& fight, FighterId id, std::optional<Cell> left) {
    auto& glyphs = fight.state.glyphs;
    const FighterState& victim = fight.state[id];
    for (std::uint32_t next = 0; victim.standing() && !fight.over();) {
        Glyph* const found = std::ranges::find_if(glyphs, [&](const Glyph& glyph) {
            return glyph.instance >= next && view(fight).sets_off(glyph, victim.cell, left);
        });
        if (found == glyphs.end()) return;
        next = found->instance + 1;
        fire_glyph(fight, *found, id);
    }
}

} // namespace rollscope::dofus::inline ROLLSCOPE_FIGHT_KIND
