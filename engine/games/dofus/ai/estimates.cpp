#include "engine/games/dofus/ai/estimates.hpp"

#include "engine/games/dofus/formulas/damage.hpp"

namespace rollscope::dofus {
namespace {

// What a damage line or one tick of a poison would deal now, at its lowest and its highest roll.
std::pair<double, double> damage_range(const FightView& view, FighterId caster, FighterId target,
                                       const Effect& effect, bool critical) {
    const auto* damage = effect.as<DamageEffect>();
    const Element element = damage ? damage->element : effect.as<PoisonEffect>()->element;
    const auto dealt = [&](double roll) {
        const Blow blow{
            .element = element, .roll = static_cast<int>(roll), .direct = damage != nullptr};
        return damage_of<Notes::off>(view, caster, target, blow).amount.value();
    };
    if (const auto range = weapon_range<Notes::off>(view, caster, effect, critical))
        return {dealt(range->least.value()), dealt(range->most.value())};
    return {dealt(effect.bounds(critical).least), dealt(effect.bounds(critical).most)};
}

// Of a cast that is not critical, with its target at the centre.
struct DamageEstimate {
    double mean = 0; // with every tick of its poisons
    Hp least = 0;    // that it is sure to deal at once
};

DamageEstimate estimate(const FightView& view, FighterId caster, const Spell& spell,
                        FighterId target) {
    DamageEstimate total;
    for (const EffectId id : spell.effects) {
        const Effect& effect = view.setup[id];
        if (!effect.is<DamageEffect, PoisonEffect>() || !effect.can_reach_enemies()) continue;
        const auto [least, most] = damage_range(view, caster, target, effect, false);
        const int times = effect.is<PoisonEffect>() ? std::max(1, effect.turns) : 1;
        total.mean += (least + most) / 2 * effect.chance * times;
        if (effect.is<DamageEffect>() && effect.chance == 1) total.least += static_cast<Hp>(least);
    }
    return total;
}

// Removals stand in the order that the guide advises.
constexpr std::array support_roles{SpellRole::heal,  SpellRole::shield,       SpellRole::push,
                                   SpellRole::glyph, SpellRole::lasting_loss, SpellRole::steal,
                                   SpellRole::loss,  SpellRole::certain_loss, SpellRole::curse,
                                   SpellRole::jump};

} // namespace

Hp highest_price(const FightView& view, FighterId caster, const Spell& spell) {
    double most = 0;
    for (const EffectId id : spell.effects) {
        const Effect& effect = view.setup[id];
        if (effect.is<DamageEffect>() && effect.on == Recipients::caster)
            most += std::max(damage_range(view, caster, caster, effect, false).second,
                             damage_range(view, caster, caster, effect, true).second);
    }
    return static_cast<Hp>(most);
}

SpellRanking rank_spells(const FightView& view, FighterId caster, FighterId enemy) {
    const int ap_a_turn = view.state[caster].sheet[Stat::ap];
    std::array<double, most_slots> damage_per_ap{};
    // The lowest comes first. One that costs more AP than a turn gives comes last, and the key
    // settles the last tie, so that the order in which spells are listed changes nothing.
    const auto preference = [&](Slot slot) {
        const Spell& spell = view.spell_of(caster, slot);
        return std::tuple{spell.ap > ap_a_turn, -damage_per_ap[slot], spell.ap,
                          std::string_view{spell.key}};
    };
    const auto support_role = [&](Slot slot) {
        return std::ranges::find(support_roles, view.spell_of(caster, slot).summary.role);
    };

    SpellRanking ranking{enemy};
    for (Slot slot = 0; slot < view.slot_count(caster); ++slot) {
        const Spell& spell = view.spell_of(caster, slot);
        const auto [mean, least] = estimate(view, caster, spell, enemy);
        damage_per_ap[slot] = mean / spell.ap;
        ranking.least_damage[slot] = least;
        if (mean > 0 || spell.weapon) ranking.attacks.insert_sorted(slot, preference);
        if (support_role(slot) != support_roles.end())
            ranking.supports.insert_sorted(
                slot, [&](Slot one) { return std::pair{support_role(one), preference(one)}; });
    }
    for (const Slot slot : ranking.attacks)
        ranking.hits_hard[slot] = 2 * damage_per_ap[slot] >= damage_per_ap[ranking.attacks[0]];
    return ranking;
}

} // namespace rollscope::dofus
