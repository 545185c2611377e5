// One damaging hit, from its rolls to the Charms that it sets off.
#pragma once

#include "engine/games/sword_x_staff/formulas/damage.hpp"
#include "engine/games/sword_x_staff/rules/wounds.hpp"

namespace rollscope::sxs {

// What the hits of one cast or strike share.
struct Attack {
    const Skill& skill;
    FighterState& attacker;
    FighterState& target;
    RollSite site; // of the hit at hand
    int depth = 0;
    double worth = 1; // what falloff has left of a hit
};

template <class F>
Attack attack_with(F& fight, const Skill& skill, DicePlace place, int depth) {
    const FighterId id = skill.owner.fighter;
    return {skill, fight.state[id], fight.state[foe_of(id)], fight.site(place, id, foe_of(id)),
            depth};
}

// Block is rolled before the critical because a blocked hit cannot be critical.
template <class F>
Landing land(F& fight, const Attack& attack) {
    const RollSite& site = attack.site;
    const Aim& aim = attack.attacker.aim;
    const auto attacker = [&] { return fight.combatant(site.actor.id); };
    const auto target = [&] { return fight.combatant(site.target.id); };
    const auto blind = [&] { return blind_chance<F::notes>(attacker()); };
    const auto dodge = [&] { return dodge_chance<F::notes>(target()); };
    const auto block = [&] { return block_chance<F::notes>(attacker(), target()); };
    const auto crit = [&] { return crit_chance<F::notes>(attacker(), target()); };

    if (attack.skill.technique && fight.chance(rule::blind, site, aim.blind, blind))
        return Landing::blinded;
    if (fight.chance(rule::dodge, site, aim.dodge, dodge)) return Landing::dodged;
    const bool blocked = fight.chance(rule::block, site, aim.block, block);
    return landing_of(blocked,
                      fight.chance_unless(blocked, rule::critical, site, aim.critical, crit));
}

template <class F>
F::Number damage_of(F& fight, const Attack& attack, const Hit& hit, Landing landing, double worth) {
    const Aim& aim = attack.attacker.aim;
    auto damage = F::notes == Notes::off && aim.as_opened
                      ? typename F::Number{"", hit.opening_damage[index(landing)], Unit::amount}
                      : governed_damage<F::notes>(fight.setup, attack.skill, hit, landing,
                                                  fight.combatant(attack.site.actor.id),
                                                  fight.combatant(attack.site.target.id));
    damage.multiply("Falloff", worth);
    if constexpr (F::notes == Notes::off)
        damage.multiply("", fight.state.stage_damage);
    else if (fight.setup.options.stage)
        damage.multiply("Stage", stage_damage<F::notes>(fight.state.progress.round));
    if (aim.status_stage)
        damage.multiply("Statuses and Charms",
                        status_factor<F::notes>(attack.skill, attack.attacker.sheet,
                                                attack.target.sheet,
                                                attack.target.condition.debuff_kinds));
    return damage;
}

// For Counter Blade, which by its card would answer only a Technique.
template <class F>
void answer_damage(F& fight, FighterId target, const Occasion& occasion) {
    if (occasion.depth < deepest_chain &&
        (occasion.technique || fight.setup.options.counter_any_damage))
        fire(fight, target, Moment::damage_taken, occasion);
}

template <class F>
void answer_hit(F& fight, const Attack& attack, const Hit& hit, Landing landing,
                const Facts& facts) {
    const Skill& skill = attack.skill;
    const Occasion occasion{attack.site.place, &facts, attack.depth, skill.technique};
    if (!hit.effects.empty()) run_hit_effects(fight, hit, occasion);

    const MomentMask& dealing = attack.attacker.condition.listens;
    const FighterId attacker = attack.site.actor.id;
    const FighterId target = attack.site.target.id;
    if (!skill.chains || occasion.depth >= deepest_chain) return;
    if (skill.technique && dealing & bit(Moment::hit))
        ask_triggers(fight, attacker, Moment::hit, occasion);
    // Whether anything listens is easy to predict, and whether the hit was critical is not.
    if (dealing & bit(Moment::critical) && landing == Landing::critical)
        ask_triggers(fight, attacker, Moment::critical, occasion);

    if (!(attack.target.condition.listens & (taking_moments | bit(Moment::absorb)))) return;
    if (skill.technique) fire(fight, target, Moment::hit_taken, occasion);
    answer_damage(fight, target, occasion);
    if (landing == Landing::blocked) fire(fight, target, Moment::block, occasion);
    if (occasion.facts->absorbed > 0) fire(fight, target, Moment::absorb, occasion);
}

// It takes the Attack in pieces, so that the caller's can stay in registers.
template <class F>
[[gnu::noinline, gnu::flatten]] void wound_with(F& fight, const Skill& skill, const Hit& hit,
                                                Landing landing, typename F::Number damage,
                                                DicePlace place, int depth) {
    Attack attack = attack_with(fight, skill, place, depth);
    attack.site.place = place;
    wound(fight, {skill.owner, skill.element, landing}, &skill, std::move(damage),
          {.place = place, .depth = depth},
          [&](const Facts& facts) { answer_hit(fight, attack, hit, landing, facts); });
}

template <class F>
bool falls_wide(F& fight, const Skill& skill, const RollSite& site) {
    typename F::Number chance{"One cell", 1, Unit::rate};
    chance.divide("Cells in the area", skill.cell_count);
    return !fight.chance(rule::scatter, site, std::move(chance));
}

// A miss counts toward falloff too. Returns whether the hit landed.
template <class F>
bool deal_hit(F& fight, Attack& attack, const Hit& hit) {
    const Skill& skill = attack.skill;
    const FighterId attacker = attack.site.actor.id;
    const FighterId target = attack.site.target.id;
    fight.emit([&] {
        return event::Hit{attacker, target, hit.number, skill.damaging_hits,
                          std::string{name_of(skill.element)}};
    });
    const auto scope = fight.under_last();
    const auto miss = [&](const char* reason, bool evaded) {
        fight.emit([&] { return event::Miss{target, attacker, reason, evaded}; });
        return false;
    };

    if (hit.scattered && falls_wide(fight, skill, attack.site)) return miss("wide", false);
    const double worth = std::exchange(attack.worth, after_falloff(attack.worth, skill.falloff));
    const Landing landing = land(fight, attack);
    if (landing == Landing::blinded) return miss("blinded", false);
    if (landing == Landing::dodged) return miss("dodged", true);

    auto damage = damage_of(fight, attack, hit, landing, worth);

    // Most hits leave the target above the line at which anything but its HP would change.
    const Hp hp_before = attack.target.hp;
    const bool simple = damage.value() < static_cast<double>(hp_before - attack.attacker.aim.alarm);

    if (simple) {
        lose_hp(fight, attack.target, {skill.owner, skill.element, landing}, damage);
        const auto under_damage = fight.under_last();
        if (attack.attacker.aim.answered || !hit.effects.empty())
            answer_hit(fight, attack, hit, landing,
                       {.element = skill.element,
                        .damage = hp_before - attack.target.hp,
                        .hp_before = hp_before});
    } else {
        wound_with(fight, skill, hit, landing, std::move(damage), attack.site.place, attack.depth);
    }
    return true;
}

} // namespace rollscope::sxs
