// The damage formula, in the game's order of stages.
#pragma once

#include "engine/games/sword_x_staff/content/ability.hpp"
#include "engine/games/sword_x_staff/formulas/chances.hpp"

namespace rollscope::sxs {

enum class Landing : std::uint8_t { plain, critical, blocked, blinded, dodged };
constexpr auto names_of(Landing) {
    return names("plain", "critical", "blocked", "blinded", "dodged");
}
constexpr Landing unblocked(bool critical) { return critical ? Landing::critical : Landing::plain; }
constexpr bool misses(Landing landing) {
    return is_one_of(landing, Landing::blinded, Landing::dodged);
}

constexpr double least_crit_multiplier = 1.3;
constexpr double least_block_divisor = 1.5;
constexpr double most_flat_reduction = 0.9;
constexpr int most_debuffs_counted = 3;

template <Notes Noted>
Derived<Noted> crit_multiplier(const Combatant& attacker, const Combatant& target) {
    Derived<Noted> factor{"Base", 1, Unit::rate};
    factor.add("Attacker Crit DMG", attacker[Stat::crit_dmg])
        .subtract("Target Crit RES", target.crit_res())
        .at_least("Least critical", least_crit_multiplier);
    return factor;
}

template <Notes Noted>
Derived<Noted> block_divisor(const Combatant& attacker, const Combatant& target) {
    Derived<Noted> divisor{"Base", 1, Unit::rate};
    divisor.add("Target Block Efficiency", target[Stat::block_efficiency])
        .subtract("Attacker Accuracy", attacker.accuracy())
        .at_least("Least block", least_block_divisor);
    return divisor;
}

template <Notes Noted>
Derived<Noted> defence_factor(const Combatant& attacker, const Combatant& target) {
    Derived<Noted> resisting{"Target DEF", target[Stat::def], Unit::amount};
    resisting.multiply("Not ignored", 1 - attacker[Stat::def_ignore])
        .subtract("Flat DEF ignored", attacker[Stat::def_ignore_flat])
        .at_least("Never under 0", 0)
        .add("ATK", attacker[Stat::atk]);
    Derived<Noted> factor{"ATK", attacker[Stat::atk], Unit::factor};
    factor.divide("DEF + ATK", std::move(resisting));
    return factor;
}

// Each side's ratings are divided by the other side's bases.
template <Notes Noted>
Derived<Noted> element_factor(Element element, const Combatant& attacker, const Combatant& target) {
    const bool physical = element == Element::physical;
    const double mastery = attacker[physical ? Stat::physical_mastery : Stat::elemental_mastery];
    const double res = target[physical ? Stat::physical_res : Stat::elemental_res];
    Derived<Noted> resisting{"Base", 1, Unit::rate};
    resisting.add("Aegis over its base", target.aegis(element) / attacker.bases.affinity)
        .add("RES over its base", res / attacker.bases.mastery);
    Derived<Noted> factor{"Base", 1, Unit::rate};
    factor.add("Affinity over its base", attacker.affinity(element) / target.bases.affinity)
        .add("Mastery over its base", mastery / target.bases.mastery)
        .divide("Target Aegis and RES", std::move(resisting));
    return factor;
}

template <Notes Noted>
Derived<Noted> percentage_factor(const Combatant& attacker, const Combatant& target) {
    Derived<Noted> factor{"Base", 1, Unit::rate};
    factor.add("DMG Boost", attacker[Stat::dmg_boost])
        .add("PvP Bonus", attacker[Stat::pvp_bonus])
        .add("Target vulnerability", target[Stat::vulnerability])
        .at_least("Never under 0", 0)
        .divide("Target DMG RES and PvP RES",
                std::max(least_divisor, 1 + target[Stat::dmg_res] + target[Stat::pvp_res]));
    return factor;
}

inline double flat_adjustment(const Skill& skill, Landing landing, const Combatant& attacker,
                              const Combatant& target) {
    return attacker[Stat::dmg_flat] + target[Stat::vulnerability_flat] -
           target[Stat::dmg_res_flat] +
           (skill.technique ? attacker[Stat::technique_bonus_flat] : 0) +
           (skill.single_hit ? attacker[Stat::single_hit_bonus_flat] : 0) +
           (landing == Landing::critical ? attacker[Stat::crit_dmg_flat] : 0) -
           (landing == Landing::blocked ? target[Stat::block_flat] : 0);
}

// Everything up to the critical or the block. `element` is the skill's `element_factor`.
template <Notes Noted>
Derived<Noted> base_damage(const Skill& skill, const SkillHit& hit, Landing landing,
                           const Combatant& attacker, const Combatant& target,
                           Derived<Noted> element) {
    const Stat scaling = hit.of == Measure::atk   ? Stat::atk
                         : hit.of == Measure::def ? Stat::def
                                                  : Stat::spent_shields;
    Derived<Noted> damage{info(scaling).label, attacker[scaling], Unit::amount};
    damage.multiply("Coefficient", hit.coefficient)
        .divide("First PvP divisor", target.bases.first_pvp)
        .add("Flat part", hit.flat)
        .multiply("Defence", defence_factor<Noted>(attacker, target));
    const double adjustment = flat_adjustment(skill, landing, attacker, target) * hit.coefficient /
                              target.bases.first_pvp;
    damage.add("Flat adjustments", std::max(-most_flat_reduction * damage.value(), adjustment))
        .divide("Second PvP divisor", target.bases.second_pvp)
        .multiply("Element", std::move(element))
        .multiply("Percentages", percentage_factor<Noted>(attacker, target))
        .multiply("Final damage", std::max(0.0, 1 + attacker[Stat::final_dmg]));
    if (landing == Landing::critical)
        damage.multiply("Critical", crit_multiplier<Noted>(attacker, target));
    if (landing == Landing::blocked) damage.divide("Block", block_divisor<Noted>(attacker, target));
    return damage;
}

// The scales that damage, heals and shields all have in PvP.
template <Notes Noted>
void scale_for_pvp(Derived<Noted>& amount, PvpScales scales, const Derived<Notes::on>& governor) {
    amount.multiply("PvP scale", scales.pvp_scale);
    if (scales.governed) amount.multiply("Governor", governor);
}

// A hit's damage before falloff, the stage and statuses.
template <Notes Noted>
Derived<Noted> governed_damage(const Skill& skill, const SkillHit& hit, Landing landing,
                               const Combatant& attacker, const Combatant& target,
                               Derived<Noted> element, const Derived<Notes::on>& governor) {
    auto damage = base_damage<Noted>(skill, hit, landing, attacker, target, std::move(element));
    scale_for_pvp(damage, skill.scales, governor);
    return damage;
}

// What statuses and Charms add to or take from damage, as a stage of its own.
template <Notes Noted>
Derived<Noted> status_factor(const Skill& skill, const Combatant& attacker, const Combatant& target,
                             int debuff_kinds) {
    Derived<Noted> factor{"Base", 1, Unit::rate};
    const auto add = [&](const Combatant& holder, Stat stat, int times = 1) {
        factor.add(info(stat).label, holder[stat] * times);
    };
    add(attacker, Stat::status_dmg_bonus);
    add(target, Stat::status_dmg_taken);
    if (skill.technique) {
        add(attacker, Stat::technique_bonus);
        add(target, Stat::technique_taken);
        if (skill.single_hit) add(attacker, Stat::single_hit_bonus);
    }
    if (skill.technique && debuff_kinds > 0) {
        add(attacker, Stat::debuffed_bonus);
        add(attacker, Stat::per_debuff_bonus, std::min(debuff_kinds, most_debuffs_counted));
    }
    if (skill.element == Element::water) add(target, Stat::water_taken);
    factor.at_least("Never under 0", 0)
        .divide("Target damage reduction",
                std::max(least_divisor, 1 + target[Stat::status_dmg_res]));
    return factor;
}

// The true damage of a push that is stopped.
template <Notes Noted>
Derived<Noted> collision_damage(const Combatant& pusher, const Combatant& victim) {
    constexpr double share_of_max_hp = 0.1;
    constexpr double share_of_atk = 0.6;
    Derived<Noted> damage{"Max HP", victim[Stat::hp], Unit::amount};
    damage.multiply("Collision", share_of_max_hp)
        .at_most("60% of the pusher's ATK", share_of_atk * pusher[Stat::atk]);
    return damage;
}

// What a hit is worth after one more hit of its cast.
constexpr double after_falloff(double worth, double falloff) { return worth * (1 - falloff); }

} // namespace rollscope::sxs
