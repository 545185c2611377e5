// What a fighter's hits have in common until a sheet changes, so that a hit need not work it out.
#pragma once

#include "engine/games/sword_x_staff/formulas/damage.hpp"
#include "engine/games/sword_x_staff/setup.hpp"

namespace rollscope::sxs {

// Brings up to date what in a fighter's Aim follows from who listens for what.
inline void take_stock(const Setup& setup, State& state, FighterId id) {
    const FighterState& target = state[foe_of(id)];
    const Condition& condition = target.condition;
    Aim& aim = state[id].aim;
    aim.answered = ((state[id].condition.listens & dealing_moments) |
                    (condition.listens & taking_moments)) != 0;

    const bool always = condition.shielded || target.sheet[Stat::hp_damage_cut] != 0 ||
                        condition.listens & bit(Moment::hp_lost) ||
                        condition.statuses_listen & bit(Moment::hp_below);
    aim.alarm = always ? limit::amount : 0;
    if (always || !(condition.listens & bit(Moment::hp_below))) return;
    for (const Trigger& trigger : setup[foe_of(id)].triggers[index(Moment::hp_below)])
        aim.alarm = std::max(
            aim.alarm, static_cast<Hp>(trigger.threshold * static_cast<double>(target.max_hp)) + 1);
}

// Brings a fighter's Aim up to date after these stats changed, on either sheet.
inline void take_aim(const Setup& setup, State& state, FighterId id, StatMask changed) {
    constexpr StatMask never_in_odds =
        bit(Stat::hp) | bit(Stat::atk) | bit(Stat::def) | bit(Stat::spd);
    const FighterId foe = foe_of(id);
    const Combatant attacker{state[id].sheet, setup[id].bases};
    const Combatant target{state[foe].sheet, setup[foe].bases};
    const auto known = [](Derived<Notes::off> odds) { return as_chance(odds); };
    Aim& aim = state[id].aim;
    if (changed & bit(Stat::blind)) aim.blind = known(blind_chance<Notes::off>(attacker));
    if (changed & bit(Stat::dodge)) aim.dodge = known(dodge_chance<Notes::off>(target));
    if (changed & written_mask & ~never_in_odds) {
        aim.block = known(block_chance<Notes::off>(attacker, target));
        aim.critical = known(crit_chance<Notes::off>(attacker, target));
    }
    aim.as_opened =
        ((state[id].altered & setup[id].attacks_with) | (state[foe].altered & written_mask)) == 0;
    if (changed & ~(written_mask | bit(Stat::blind) | bit(Stat::dodge)))
        aim.status_stage = has_status_stage(attacker.sheet, target.sheet);
    if (changed & (bit(Stat::hp) | bit(Stat::hp_damage_cut))) take_stock(setup, state, id);
}

// Before Damp, repeated control and the stage. Setup keeps it for the opening sheets.
template <Notes Noted>
Derived<Noted> base_landing_chance(const effect::Apply& apply, const Status& status,
                                   const Combatant& caster, const Combatant& target) {
    if (!apply.resisted) return {"Base", apply.chance.value, Unit::rate};
    return landing_chance<Noted>(
        apply.chance.value, {caster[Stat::effect_hit], caster.bases.effect},
        {target[Stat::effect_res], target.bases.effect}, status.kind == StatusKind::ailment);
}

// A hit's damage before falloff, the stage and statuses. Setup keeps it for the opening sheets.
template <Notes Noted>
[[gnu::noinline]] Derived<Noted>
governed_damage(const Setup& setup, const Skill& skill, const Hit& hit, Landing landing,
                const Combatant& attacker, const Combatant& target) {
    auto damage = base_damage<Noted>(skill, hit, landing, attacker, target);
    damage.multiply("PvP scale", skill.pvp_scale);
    if (skill.governed) damage.multiply("Governor", setup.governor);
    return damage;
}

} // namespace rollscope::sxs
