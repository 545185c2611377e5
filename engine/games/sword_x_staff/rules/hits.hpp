// One damaging hit, from its rolls to the Charms that it sets off.
#pragma once

#include "engine/games/sword_x_staff/formulas/damage.hpp"
#include "engine/games/sword_x_staff/rules/wounds.hpp"

namespace rollscope::sxs {

// Block is rolled before the critical because a blocked hit cannot be critical.
template <class F>
Landing land(F& fight, const Skill& skill, const Site& site) {
    using Number = F::Number;
    const Combatant attacker = fight.combatant(site.actor.id);
    const Combatant target = fight.combatant(site.target.id);
    const Build& build = fight.setup[site.actor.id];
    const bool known = fight.sheets_as_opened();
    const auto blind = [&] {
        return Number{"Attacker's Blind", attacker[Stat::blind], Unit::rate};
    };
    const auto dodge = [&] { return Number{"Target's Dodge", target[Stat::dodge], Unit::rate}; };
    const auto block = [&] {
        return F::remembered(known, build.opening_block_chance,
                             [&] { return block_chance<F::notes>(attacker, target); });
    };
    const auto critical = [&] {
        return F::remembered(known, build.opening_crit_chance,
                             [&] { return crit_chance<F::notes>(attacker, target); });
    };

    if (skill.technique && fight.chance(rule::blind, site, blind())) return Landing::blinded;
    if (fight.chance(rule::dodge, site, dodge())) return Landing::dodged;
    if (fight.chance(rule::block, site, block())) return Landing::blocked;
    return fight.chance(rule::critical, site, critical()) ? Landing::critical : Landing::plain;
}

template <class F>
F::Number damage_of(F& fight, const Skill& skill, const Hit& hit, Landing landing, double worth) {
    const Combatant attacker = fight.combatant(skill.owner.fighter);
    const FighterId foe = foe_of(skill.owner.fighter);
    const Combatant target = fight.combatant(foe);
    auto damage = F::remembered(fight.sheets_as_opened(), hit.opening_damage[index(landing)], [&] {
        return base_damage<F::notes>(hit, skill.element, landing, attacker, target);
    });
    damage.multiply("PvP scale", skill.pvp_scale).multiply("Falloff", worth);
    if (skill.governed) damage.multiply("Governor", fight.setup.governor);
    if (fight.setup.options.stage)
        damage.multiply("Stage", stage_damage<F::notes>(fight.state.progress.round));
    damage.multiply("Statuses and Charms",
                    status_factor<F::notes>(skill, attacker.sheet, target.sheet,
                                            fight.state[foe].condition.debuff_kinds));
    return damage;
}

template <class F>
void answer_hit(F& fight, const Skill& skill, Landing landing, const Occasion& occasion) {
    const FighterId attacker = skill.owner.fighter;
    const FighterId target = foe_of(attacker);
    if (!skill.chains || occasion.depth >= deepest_chain) return;
    if (skill.technique) fire(fight, attacker, Moment::hit, occasion);
    if (fight.state[attacker].condition.listens & bit(Moment::critical) &&
        landing == Landing::critical)
        fire(fight, attacker, Moment::critical, occasion);
    if (skill.technique || fight.setup.options.counter_any_damage)
        fire(fight, target, Moment::hit_taken, occasion);
    if (landing == Landing::blocked) fire(fight, target, Moment::block, occasion);
    if (occasion.absorbed > 0) fire(fight, target, Moment::absorb, occasion);
}

template <class F>
bool falls_wide(F& fight, const Skill& skill, const Hit& hit, const Site& site) {
    if (!fight.setup.options.scattered_hits || skill.cell_count == 1 ||
        hit.number <= skill.sure_hits)
        return false;
    typename F::Number chance{"One cell", 1, Unit::rate};
    chance.divide("Cells in the area", skill.cell_count);
    return !fight.chance(rule::scatter, site, std::move(chance));
}

// `worth` is what falloff has left of a hit; a miss lowers it too. Returns whether it landed.
template <class F>
bool deal_hit(F& fight, const Skill& skill, const Hit& hit, double& worth, Occasion occasion) {
    const FighterId attacker = skill.owner.fighter;
    const FighterId target = foe_of(attacker);
    fight.emit([&] {
        return event::Hit{attacker, target, hit.number, skill.damaging_hits,
                          std::string{name_of(skill.element)}};
    });
    const auto scope = fight.under_last();
    const auto miss = [&](const char* reason, bool evaded) {
        fight.emit([&] { return event::Miss{target, attacker, reason, evaded}; });
        return false;
    };

    const Site site = fight.site(occasion.place, attacker, target);
    if (falls_wide(fight, skill, hit, site)) return miss("wide", false);
    const double this_worth = std::exchange(worth, after_falloff(worth, skill.falloff));
    const Landing landing = land(fight, skill, site);
    if (landing == Landing::blinded) return miss("blinded", false);
    if (landing == Landing::dodged) return miss("dodged", true);

    occasion.element = skill.element;
    auto damage = damage_of(fight, skill, hit, landing, this_worth);
    const bool doom =
        skill.doom || (skill.technique && fight.state[attacker].sheet[Stat::doom] > 0);
    wound(fight, target, {skill.owner, skill.element, landing}, doom, damage, occasion, [&] {
        if (!hit.effects.empty()) run_effects(fight, std::span{hit.effects}, occasion);
        answer_hit(fight, skill, landing, occasion);
    });
    return true;
}

} // namespace rollscope::sxs
