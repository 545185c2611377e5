// The odds of a block, a critical and a status landing.
#pragma once

#include "engine/games/sword_x_staff/formulas/combatant.hpp"

#include <algorithm>

namespace rollscope::sxs {

constexpr double base_crit_chance = 0.05;
constexpr double least_divisor = 0.1;
constexpr double stage_control_divisor = 3;

template <Notes Noted>
Derived<Noted> blind_chance(const Combatant& attacker, const Combatant& /*target*/) {
    return {"Attacker's Blind", attacker[Stat::blind], Unit::rate};
}

template <Notes Noted>
Derived<Noted> dodge_chance(const Combatant& /*attacker*/, const Combatant& target) {
    return {"Target's Dodge", target[Stat::dodge], Unit::rate};
}

template <Notes Noted>
Derived<Noted> block_chance(const Combatant& attacker, const Combatant& target) {
    Derived<Noted> chance{"Target Block Rate", target.block_rate(), Unit::rate};
    chance.subtract("Attacker Accuracy", attacker.accuracy());
    return chance;
}

template <Notes Noted>
Derived<Noted> crit_chance(const Combatant& attacker, const Combatant& target) {
    Derived<Noted> chance{"Base", base_crit_chance, Unit::rate};
    chance.add("Attacker Crit Rate", attacker.crit_rate())
        .subtract("Target Crit RES", target.crit_res());
    return chance;
}

struct EffectRating {
    double rating = 0; // Effect Hit or Effect RES
    double base = 1;
};

// The chance before Damp, repeated control and the stage.
template <Notes Noted>
Derived<Noted> landing_chance(double base, EffectRating caster, EffectRating target, bool ailment) {
    Derived<Noted> chance{"Base", base, Unit::rate};
    chance.multiply("Caster Effect Hit", 1 + caster.rating / caster.base)
        .divide("Target Effect RES", std::max(least_divisor, 1 + target.rating / target.base));
    const double ratio = caster.base / target.base;
    if (ailment && ratio < 1) chance.multiply("Higher-ranked target", ratio * ratio * ratio);
    return chance;
}

} // namespace rollscope::sxs
