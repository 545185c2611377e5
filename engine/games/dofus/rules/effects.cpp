// The lines of a cast or of a glyph: each one's chance, its roll, and what it does to a target.
#include "engine/games/dofus/rules/fight.hpp"

namespace rollscope::dofus::inline ROLLSCOPE_FIGHT_KIND {
namespace {

// A line on the caster reaches it in full, wherever it stands.
AreaTargets targets_of(const Fight& fight, const Effect& effect, const SpellUse& use) {
    const FighterId caster = use.author.fighter;
    AreaTargets targets = use.targets.filtered([&](const AreaTarget& target) {
        return fight.state[target.id].standing() && view(fight).reaches(effect, caster, target.id);
    });
    if (effect.on == Recipients::caster) targets.push_back({caster});
    // The farthest from the centre is pushed first, and so makes way for the nearer.
    if (effect.is<PushEffect>()) std::ranges::reverse(targets);
    return targets;
}

// Damage and heals are always a recorded roll, other amounts only where they vary. A poison is
// rolled at each tick instead.
bool is_rolled(const Effect& effect, Bounds bounds) {
    return effect.is<DamageEffect, HealEffect>() ||
           (bounds.least != bounds.most && !effect.is<PoisonEffect>());
}

int roll_amount(Fight& fight, const RollSite& site, const Effect& effect, bool critical) {
    if (auto range = weapon_range<notes>(view(fight), site.actor.id, effect, critical))
        return fight.range(rule::amount, site, std::move(range->least), std::move(range->most));
    const auto [least, most] = effect.bounds(critical);
    return fight.range(rule::amount, site, least, most);
}

// One line on one target, with the amount that was rolled for all of them.
struct EffectOnTarget {
    Fight& fight;
    const SpellUse& use;
    EffectId id;
    RollSite site;
    AreaTarget target;
    int amount;

    void operator()(const DamageEffect& damage) const {
        fight.emit([&] {
            return event::Hit{use.author.fighter, target.id, fight.setup[id].hit,
                              fight.setup.spell_of(id).hits, std::string{name_of(damage.element)}};
        });
        const auto hit = fight.under_last();
        const Hp dealt = deal_damage(fight, target.id, use.author,
                                     {damage.element, amount, target.distance}, use.critical);
        if (damage.steals) steal_life(fight, use.author, dealt);
    }

    void operator()(const HealEffect&) const {
        fight.heal(target.id, use.author,
                   healing_of<notes>(view(fight), use.author.fighter, amount, target.distance));
    }

    void operator()(const RemovalEffect& removal) const {
        remove_points(fight, site, removal, lasting(amount));
    }

    void operator()(const BoostEffect& boost) const {
        ActiveEffect change = lasting(boost.steals ? -amount : amount);
        change.stat = boost.stat;
        change_stat(fight, target.id, change, boost.steals);
    }

    void operator()(const PoisonEffect&) const { add_status(fight, target.id, lasting(amount)); }
    void operator()(const ArmourEffect&) const { add_status(fight, target.id, lasting(amount)); }
    void operator()(const MasteryEffect&) const { add_status(fight, target.id, lasting(amount)); }
    void operator()(const PushEffect&) const { push(fight, site, use, amount); }

    // These act on a cell, and `run_effect` gives them no target.
    void operator()(const TeleportEffect&) const {}
    void operator()(const GlyphEffect&) const {}

    ActiveEffect lasting(int size) const {
        return {.effect = id,
                .author = use.author,
                .amount = static_cast<std::int16_t>(size),
                .critical = use.critical};
    }
};

void run_effect(Fight& fight, EffectId id, const SpellUse& use) {
    const Effect& effect = fight.setup[id];
    const FighterId caster = use.author.fighter;
    const DicePlace place = use.place.within(effect.salt);
    const RollSite own = fight.site(place, caster, caster);
    fight.count_effect();
    // A roll that names nothing at stake is read as one for the whole cast, as a critical is.
    if (effect.chance < 1 &&
        !fight.chance(rule::effect,
                      fight.site(place, caster, caster, fight.setup.spell_of(id).name),
                      Derived<notes>{"On the card", effect.chance, Unit::rate}))
        return;
    if (effect.is<GlyphEffect>()) return lay_glyph(fight, id, use);
    if (effect.is<TeleportEffect>()) return teleport(fight, caster, use.centre);

    const AreaTargets targets = targets_of(fight, effect, use);
    if (targets.empty()) return;
    const Bounds bounds = effect.bounds(use.critical);
    const bool rolled = is_rolled(effect, bounds);
    const int amount = rolled ? roll_amount(fight, own, effect, use.critical) : bounds.least;
    const auto roll = fight.under_last(rolled);
    fight.count_effect(static_cast<std::uint32_t>(targets.size() - 1));
    for (const AreaTarget& target : targets)
        if (fight.state[target.id].standing() && !fight.over())
            std::visit(EffectOnTarget{fight, use, id, fight.site(place, caster, target.id), target,
                                      amount},
                       effect.kind);
}

} // namespace

// A caster who falls loses the lines that remain.
void run_effects(Fight& fight, std::span<const EffectId> effects, const SpellUse& use) {
    for (const EffectId id : effects)
        if (!fight.over() && fight.state[use.author.fighter].standing()) run_effect(fight, id, use);
}

} // namespace rollscope::dofus::inline ROLLSCOPE_FIGHT_KIND
