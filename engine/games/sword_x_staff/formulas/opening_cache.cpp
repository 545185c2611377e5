#include "engine/games/sword_x_staff/formulas/opening_cache.hpp"

namespace rollscope::sxs {

IntervalCache::IntervalCache(const Combatant& opening) {
    kept_.value = turn_interval<Notes::off>(opening.noting_reads(kept_.reads)).value();
}

DamageCache::DamageCache(const Ability& ability, const Combatant& attacker, const Combatant& target,
                         const Derived<Notes::on>& governor)
    : hits_(ability.hit_count), attacker_bases_(&attacker.bases), target_bases_(&target.bases) {
    for (const Skill& skill : ability.skills)
        for (const SkillHit& hit : skill.hits) {
            auto& [damage, factor, element] = hits_[hit.id];
            const auto of_element =
                element_factor<Notes::off>(skill.element, attacker.noting_reads(element.reads),
                                           target.noting_reads(element.reads));
            element.value = of_element.value();
            damage.reads = element.reads;
            for (const Landing landing : {Landing::plain, Landing::critical, Landing::blocked})
                damage.value[index(landing)] =
                    governed_damage<Notes::off>(
                        skill, hit, landing, attacker.noting_reads(damage.reads),
                        target.noting_reads(damage.reads), of_element, governor)
                        .value();
            factor.value = status_factor<Notes::off>(skill, attacker.noting_reads(factor.reads),
                                                     target.noting_reads(factor.reads), 0)
                               .value();
            for (int kinds = 1; kinds <= most_debuffs_counted; ++kinds)
                minds_debuffs_ |=
                    status_factor<Notes::off>(skill, attacker.noting_reads(factor.reads),
                                              target.noting_reads(factor.reads), kinds)
                        .value() != factor.value;
        }
}

template <Notes Noted>
Derived<Noted> DamageCache::damage_now(const CurrentSheet& attacker, const CurrentSheet& target,
                                       const Skill& skill, const SkillHit& hit, Landing landing,
                                       const Derived<Notes::on>& governor) const {
    const auto& kept = hits_[hit.id].element;
    auto element =
        cached_number_if<Noted>(kept.holds(Sheets{attacker, target}.altered), kept.value, [&] {
            return element_factor<Noted>(skill.element, as_attacker(attacker), as_target(target));
        });
    return governed_damage<Noted>(skill, hit, landing, as_attacker(attacker), as_target(target),
                                  std::move(element), governor);
}

template <Notes Noted>
Derived<Noted> DamageCache::factor_now(const CurrentSheet& attacker, const CurrentSheet& target,
                                       const Skill& skill, int debuff_kinds) const {
    return status_factor<Noted>(skill, as_attacker(attacker), as_target(target), debuff_kinds);
}

template Derived<Notes::off> DamageCache::damage_now(const CurrentSheet&, const CurrentSheet&,
                                                     const Skill&, const SkillHit&, Landing,
                                                     const Derived<Notes::on>&) const;
template Derived<Notes::on> DamageCache::damage_now(const CurrentSheet&, const CurrentSheet&,
                                                    const Skill&, const SkillHit&, Landing,
                                                    const Derived<Notes::on>&) const;
template Derived<Notes::off> DamageCache::factor_now(const CurrentSheet&, const CurrentSheet&,
                                                     const Skill&, int) const;
template Derived<Notes::on> DamageCache::factor_now(const CurrentSheet&, const CurrentSheet&,
                                                    const Skill&, int) const;

} // namespace rollscope::sxs
