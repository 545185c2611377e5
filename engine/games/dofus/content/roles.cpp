// What an effect and a spell are good for, which is all that the default behaviour knows of them.
#include "engine/games/dofus/content/spells.hpp"

namespace rollscope::dofus {
namespace {

constexpr int lasting_turns = 2;

bool is_hostile(const Effect& effect) { return effect.harms && effect.can_reach_enemies(); }
bool is_friendly(const Effect& effect) { return effect.helps && effect.on != Recipients::enemies; }

SpellRole role_of(const Effect& effect) {
    if (effect.is<TeleportEffect>()) return SpellRole::jump;
    if (!is_hostile(effect)) {
        if (!is_friendly(effect)) return SpellRole::none;
        return effect.is<HealEffect>() ? SpellRole::heal : SpellRole::shield;
    }
    if (const auto* removal = effect.as<RemovalEffect>()) {
        if (effect.turns >= lasting_turns) return SpellRole::lasting_loss;
        if (removal->certain) return SpellRole::certain_loss;
        return removal->steals ? SpellRole::steal : SpellRole::loss;
    }
    if (effect.is<PushEffect>()) return SpellRole::push;
    if (effect.is<GlyphEffect>()) return SpellRole::glyph;
    return effect.is<BoostEffect>() ? SpellRole::curse : SpellRole::attack;
}

// A spell has the role of whichever of its lines comes first here. What it does to an enemy says
// more than what it does for a friend, and damage says more than a push or a curse.
std::ptrdiff_t precedence_of(SpellRole role) {
    using enum SpellRole;
    constexpr std::array roles{jump,  lasting_loss, steal, loss, certain_loss, attack,
                               glyph, curse,        push,  heal, shield,       none};
    return std::ranges::find(roles, role) - roles.begin();
}

} // namespace

void judge_effect(Effect& effect, const Spellbook& book) {
    const auto harms = [&] { effect.harms = true; };
    const auto helps = [&] { effect.helps = true; };
    std::visit(
        Overloaded{[&](const DamageEffect&) { harms(); }, [&](const PoisonEffect&) { harms(); },
                   [&](const RemovalEffect&) { harms(); }, [&](const PushEffect&) { harms(); },
                   [&](const HealEffect&) { helps(); }, [&](const ArmourEffect&) { helps(); },
                   [&](const MasteryEffect&) { helps(); }, [](const TeleportEffect&) {},
                   [&](const BoostEffect& boost) {
                       effect.harms = std::min(effect.plain.least, effect.critical.least) < 0;
                       effect.helps = effect.highest_amount() > 0;
                       // A steal takes its amount away, and more failures are a loss.
                       if (boost.steals != (boost.stat == Stat::critical_failures))
                           std::swap(effect.harms, effect.helps);
                   },
                   [&](const GlyphEffect& glyph) {
                       for (const EffectId line : glyph.effects) {
                           if (is_hostile(book[line])) harms();
                           if (is_friendly(book[line])) helps();
                       }
                   }},
        effect.kind);
}

SpellSummary summarise(const Spell& spell, const Spellbook& book) {
    SpellSummary summary{.reach = spell.area};
    for (const EffectId id : spell.effects) {
        const Effect& effect = book[id];
        if (const SpellRole role = role_of(effect);
            precedence_of(role) < precedence_of(summary.role)) {
            summary.role = role;
            if (const auto* removal = effect.as<RemovalEffect>()) summary.removes = removal->points;
        }
        if (const auto* glyph = effect.as<GlyphEffect>()) {
            summary.reach = {grid::AreaShape::circle, glyph->radius};
            summary.lays_glyph = true;
            summary.harms_on_entry = effect.harms && glyph->trigger == GlyphTrigger::entry;
        }
        if (effect.is<PushEffect>()) summary.longest_push += effect.highest_amount();
    }
    return summary;
}

} // namespace rollscope::dofus
