// Heals, shields, prices paid in HP and max HP.
#pragma once

#include "engine/games/sword_x_staff/rules/fight.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {

using WholeNumber = Derivation<Hp, notes>;

// Amounts are whole, and have a limit.
inline WholeNumber as_whole(Number amount) {
    amount.at_most("Largest amount", static_cast<double>(limit::amount));
    return std::move(amount).whole("Rounded down");
}

// The same, for an amount that has further steps to go.
inline Hp make_whole(Number& amount) {
    WholeNumber whole = as_whole(std::move(amount));
    const Hp value = whole.value();
    amount = std::move(whole).as<double>();
    return value;
}

// A loss that is nobody's damage: it meets no shield and no Charm that saves. Gives the HP lost.
Hp take_hp(Fight& fight, FighterState& fighter, Author author, Number amount);

// With all that answers it.
void heal(Fight& fight, const effect::Healing& healing, const EffectUse& use);

// What a heal, a shield or a price is a share of.
Number measured(Measure of, const EffectUse& use);

// Its size, which is credited to its author.
Number make_shield(Fight& fight, const Aid& aid, const EffectUse& use);

// Follows the sheet's HP.
void change_max_hp(Fight& fight, FighterState& holder, Author author);

// Shields with a time limit go first, then the oldest. Each point of damage takes `worth` points
// off a shield. Gives the damage that they stopped.
Hp absorb(Fight& fight, FighterState& holder, Hp damage, Hp worth);
void end_broken_shields(Fight& fight, FighterState& holder, const Occasion& occasion);

// defeat.cpp
void defeat(Fight& fight, FighterState& fallen, const Occasion& occasion);
void revive(Fight& fight, FighterState& fallen, const Occasion& occasion);
void end_what_depends_on(Fight& fight, const FighterState& gone, const Occasion& occasion);

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
