#include "engine/games/sword_x_staff/content/repertoire.hpp"

#include "engine/games/sword_x_staff/content/ability_parts.hpp"

#include <algorithm>

namespace rollscope::sxs {

Repertoire::Repertoire(const Ability& ability) {
    if (ability.kind == EntryKind::skill) add(ability.targeting);
    note(Feature::recasts, ability.recast.has_value());
    for (const Modifier& modifier : ability.modifiers) flat_parts_.add(modifier);
    for (const Modifier& modifier : ability.conditional_modifiers) flat_parts_.add(modifier);
    for (const Skill& skill : ability.skills) add(skill);
    for (const StatusSpec& status : ability.statuses) add(status);
    for_each_trigger(ability, [&](const TriggerSpec& trigger) { add(trigger); });
    for_each_effect(ability, [&](const Effect& effect, const TriggerSpec*) {
        add(effect);
        note(Feature::for_nearby_allies,
             ability.kind == EntryKind::passive && effect.is_for_nearby_allies());
    });
}

void Repertoire::add(const Targeting& targeting) {
    note(Feature::untargeted, targeting.targets == Targets::nobody);
    note(Feature::keeps_distance, targeting.keeps_distance);
    note(Feature::one_target, targeting.one_target);
    note(Feature::leaps_beside, targeting.approach == Approach::leap_beside);
}

void Repertoire::add(const Skill& skill) {
    const auto on_foe = [](const Effect& effect) {
        return effect.on == Whom::foe && effect.as<effect::Apply>();
    };
    for (const SkillHit& hit : skill.hits) {
        note(Feature::harmless_hits,
             !hit.damaging() && (hit.follow_up || std::ranges::any_of(hit.effects, on_foe)));
        flat_parts_.skill_curve |= hit.flat > 0;
    }
    note(Feature::sure_hits, skill.spread.kind == SpreadKind::scatter && skill.spread.sure > 0);
    note(Feature::jumps,
         skill.damaging && is_one_of(skill.spread.kind, SpreadKind::chain, SpreadKind::bounce));
    note(Feature::airborne, skill.airborne);
    note(Feature::support_strikes, skill.fantomon_atk);
}

void Repertoire::add(const StatusSpec& status) {
    note(Feature::ground, status.ground);
    note(Feature::burning, status.ground && status.trap == 0);
    note(Feature::eases, status.eases.has_value());
    note(Feature::ailments, status.kind == StatusKind::ailment);
    note(Feature::taunts, status.control == Control::taunt);
    note(Feature::stealth, status.stealth);
    note(Feature::auras, status.aura.has_value());
    note(Feature::guards, status.guard.has_value());
    flat_parts_.skill_curve |= status.shield && status.shield->flat > 0;
    for (const Modifier& modifier : status.modifiers) flat_parts_.add(modifier);
    for (const Modifier& modifier : status.conditional_modifiers) flat_parts_.add(modifier);
}

void Repertoire::add(const TriggerSpec& trigger) {
    note(Feature::watches_hp,
         is_one_of(trigger.on, Moment::hp_lost, Moment::hp_below, Moment::turn_loss,
                   Moment::total_loss, Moment::ally_hp_below));
    note(Feature::answers_strikes,
         !trigger.technique_only && is_one_of(trigger.on, Moment::critical, Moment::damage_taken,
                                              Moment::block, Moment::absorb));
    note(Feature::minds_airborne,
         std::ranges::contains(trigger.when, Quantity::airborne, &Condition::quantity));
    note(Feature::minds_entering, trigger.on == Moment::foe_enters);
    note(Feature::ally_saves, trigger.on == Moment::ally_lethal);
}

void Repertoire::add(const Effect& effect) {
    if (const auto* heal = effect.as<effect::Healing>()) {
        note(Feature::heals, !heal->plain);
        flat_parts_.skill_curve |= heal->aid.flat > 0;
    }
    if (const auto* push = effect.as<effect::Push>()) {
        note(Feature::pushes, true);
        note(Feature::sideways_pushes, push->way == PushWay::sideways);
    }
    note(Feature::strikes, effect.as<effect::Strike>() || effect.as<effect::Reflect>());
    note(Feature::retreats, effect.as<effect::Retreat>() != nullptr);
    note(Feature::teleports, effect.as<effect::Teleport>() != nullptr);
    note(Feature::true_damage, effect.as<effect::TrueDamage>() != nullptr);
    note(Feature::revivals, effect.as<effect::Revive>() != nullptr);
    note(Feature::gives_to_others,
         effect.on != Whom::self && !effect.lays &&
             (effect.as<effect::Apply>() || effect.as<effect::ApplyOne>()));
}

} // namespace rollscope::sxs
