// Heals, shields, prices paid in HP, max HP and defeat.
#pragma once

#include "engine/games/sword_x_staff/rules/fight.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {

// Amounts are whole, and have a limit.
inline Hp make_whole(Number& amount) {
    amount.at_most("Largest amount", static_cast<double>(limit::amount)).round_down("Rounded down");
    return static_cast<Hp>(amount.value());
}

// A loss that is nobody's damage: it meets no shield and no Charm that saves. Gives the HP lost.
Hp take_hp(Fight& fight, FighterState& fighter, Author author, Number amount);

void heal(Fight& fight, const effect::Healing& healing, const EffectUse& use);

// Its size, which is credited to its author.
Number make_shield(Fight& fight, const Aid& aid, const EffectUse& use);

// Follows the sheet's HP.
void change_max_hp(Fight& fight, FighterState& holder, Author author);

// Shields with a time limit go first, then the oldest. Each point of damage takes `worth` points
// off a shield. Gives the damage that they stopped.
Hp absorb(Fight& fight, FighterState& holder, Hp damage, Hp worth);
void end_broken_shields(Fight& fight, FighterState& holder, const Occasion& occasion);

void defeat(Fight& fight, FighterState& fallen, const Occasion& occasion);

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
