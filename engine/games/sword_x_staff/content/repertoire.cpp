#include "engine/games/sword_x_staff/content/repertoire.hpp"

#include "engine/games/sword_x_staff/content/ability_parts.hpp"

#include <algorithm>

namespace rollscope::sxs {

using enum Feature;

Repertoire::Repertoire(const Ability& ability) {
    if (ability.kind == EntryKind::skill) add(ability.targeting);
    note(recasts, ability.recast.has_value());
    for (const Modifier& modifier : ability.modifiers) flat_parts_.add(modifier);
    for (const Modifier& modifier : ability.conditional_modifiers) flat_parts_.add(modifier);
    for (const Skill& skill : ability.skills) add(skill);
    for (const StatusSpec& status : ability.statuses) add(status);
    for_each_trigger(ability, [&](const TriggerSpec& trigger) { add(trigger); });
    for_each_effect(ability, [&](const Effect& effect, const TriggerSpec*) { add(effect); });
}

void Repertoire::add(const Targeting& targeting) {
    note(untargeted, targeting.targets == Targets::nobody);
    note(one_target, targeting.one_target);
    note(leaps_beside, targeting.approach == Approach::leap_beside);
}

void Repertoire::add(const Skill& skill) {
    const auto on_foe = [](const Effect& effect) {
        return effect.on == Whom::foe && effect.as<effect::Apply>();
    };
    for (const SkillHit& hit : skill.hits) {
        note(harmless_hits,
             !hit.damaging() && (hit.follow_up || std::ranges::any_of(hit.effects, on_foe)));
        flat_parts_.skill_curve |= hit.flat > 0;
    }
    note(sure_hits, skill.spread.kind == SpreadKind::scatter && skill.spread.sure > 0);
    note(jumps,
         skill.damaging && is_one_of(skill.spread.kind, SpreadKind::chain, SpreadKind::bounce));
    note(airborne, skill.airborne);
    note(support_strikes, skill.fantomon_atk);
}

void Repertoire::add(const StatusSpec& status) {
    note(ground, status.ground);
    note(burning, status.ground && status.trap == 0);
    note(eases, status.eases.has_value());
    note(ailments, status.kind == StatusKind::ailment);
    note(taunts, status.control == Control::taunt);
    note(stealth, status.stealth);
    note(auras, status.aura.has_value());
    note(guards, status.guard.has_value());
    flat_parts_.skill_curve |= status.shield && status.shield->flat > 0;
    for (const Modifier& modifier : status.modifiers) flat_parts_.add(modifier);
    for (const Modifier& modifier : status.conditional_modifiers) flat_parts_.add(modifier);
}

void Repertoire::add(const TriggerSpec& trigger) {
    note(watches_hp, is_one_of(trigger.on, Moment::hp_lost, Moment::hp_below, Moment::turn_loss,
                               Moment::total_loss, Moment::ally_hp_below));
    note(answers_strikes,
         !trigger.technique_only && is_one_of(trigger.on, Moment::critical, Moment::damage_taken,
                                              Moment::block, Moment::absorb));
    note(minds_airborne,
         std::ranges::contains(trigger.when, Quantity::airborne, &Condition::quantity));
    note(minds_entering, trigger.on == Moment::foe_enters);
    note(ally_saves, trigger.on == Moment::ally_lethal);
}

void Repertoire::add(const Effect& effect) {
    if (const auto* heal = effect.as<effect::Healing>()) {
        note(heals, !heal->plain);
        flat_parts_.skill_curve |= heal->aid.flat > 0;
    }
    if (const auto* push = effect.as<effect::Push>()) {
        note(pushes, true);
        note(sideways_pushes, push->way == PushWay::sideways);
    }
    note(strikes, effect.as<effect::Strike>() || effect.as<effect::Reflect>());
    note(retreats, effect.as<effect::Retreat>() != nullptr);
    note(teleports, effect.as<effect::Teleport>() != nullptr);
    note(true_damage, effect.as<effect::TrueDamage>() != nullptr);
    note(revivals, effect.as<effect::Revive>() != nullptr);
    note(gives_to_others, effect.on != Whom::self && !effect.lays &&
                              (effect.as<effect::Apply>() || effect.as<effect::ApplyOne>()));
}

} // namespace rollscope::sxs
