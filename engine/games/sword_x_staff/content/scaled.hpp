// Heals, shields and modifiers, from what is written to their figures at a rank and level.
#pragma once

#include "engine/games/sword_x_staff/content/ability.hpp"
#include "engine/games/sword_x_staff/content/written_effects.hpp"

namespace rollscope::sxs {

double scaled_damage(const WrittenPower& power, const Scaling& scaling);
Aid scaled_heal(const WrittenHeal& heal, const Scaling& scaling);
Aid scaled_shield(const WrittenAid& shield, const Scaling& scaling);

// A flat part that has no curve is added to `problems`.
Modifier scaled_modifier(const WrittenModifier& written, const Scaling& scaling,
                         Problems& problems);

} // namespace rollscope::sxs
