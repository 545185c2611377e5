#include "engine/games/dofus/ai/estimates.hpp"

namespace rollscope::dofus {
namespace {

// Of a cast that is not critical, with its target at the centre.
struct DamageEstimate {
    double mean = 0; // with every tick of its poisons
    Hp least = 0;    // that it is sure to deal at once
};

DamageEstimate estimate(const FightView& view, FighterId caster, const Spell& spell,
                        FighterId target) {
    const Build& attacker = view.build_of(caster);
    const Build& defender = view.build_of(target);
    DamageEstimate total;
    for (const EffectId id : spell.effects) {
        const Effect& effect = view.setup[id];
        const auto* damage = effect.as<DamageEffect>();
        const auto* poison = effect.as<PoisonEffect>();
        if ((!damage && !poison) || !effect.can_reach_enemies()) continue;
        const Element element = damage ? damage->element : poison->element;
        const auto dealt = [&](int bound) {
            if (spell.weapon && damage)
                bound = static_cast<int>(
                    weapon_bound<Notes::off>(bound, 0, {"", attacker.class_rate, Unit::amount})
                        .value());
            return boosted<Notes::off>(bound, damage_boosts(attacker.sheet, element));
        };
        auto least = dealt(effect.plain.least);
        total.mean += (least.value() + dealt(effect.plain.most).value()) / 2 * effect.chance *
                      (poison ? std::max(1, effect.turns) : 1);
        least.subtract("", defender.sheet[stats_of(element).flat_resistance]);
        resist_percent(least, defender.sheet[stats_of(element).percent_resistance],
                       defender.monster);
        if (damage && effect.chance == 1) total.least += static_cast<Hp>(least.value());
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
        if (const auto* damage = effect.as<DamageEffect>();
            damage && effect.on == Recipients::caster)
            most += boosted<Notes::off>(effect.highest_amount(),
                                        damage_boosts(view.state[caster].sheet, damage->element))
                        .value();
    }
    return static_cast<Hp>(most);
}

SpellRanking rank_spells(const FightView& view, FighterId caster, FighterId enemy) {
    const int ap_a_turn = view.build_of(caster).total(Points::ap);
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
