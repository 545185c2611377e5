#include "engine/games/dofus/ai/estimates.hpp"

namespace rollscope::dofus {
namespace {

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

// The lowest comes first. One that costs more AP than a turn gives comes last, and the key settles
// the last tie, so that the order in which spells are listed changes nothing.
auto SpellRanking::preference(Slot slot) const {
    const int ap = spell(slot).ap;
    return std::tuple{ap > view_.build_of(caster_).total(Points::ap), -damage_per_ap(slot), ap,
                      std::string_view{spell(slot).key}};
}

SpellRanking::SpellRanking(const FightView& view, FighterId caster, FighterId enemy)
    : view_(view), caster_(caster), enemy_(enemy) {
    for (Slot slot = 0; slot < view.slot_count(caster); ++slot) {
        estimates_.push_back(estimate(view, caster, spell(slot), enemy));
        if (estimates_[slot].mean > 0 || spell(slot).weapon)
            attacks_.insert_sorted(slot, [&](Slot one) { return preference(one); });
    }
}

Slots SpellRanking::supports() const {
    const auto role_of = [&](Slot slot) {
        return std::ranges::find(support_roles, spell(slot).summary.role);
    };
    Slots found;
    for (Slot slot = 0; slot < view_.slot_count(caster_); ++slot)
        if (role_of(slot) != support_roles.end())
            found.insert_sorted(slot,
                                [&](Slot one) { return std::pair{role_of(one), preference(one)}; });
    return found;
}

} // namespace rollscope::dofus
