// The PvP governor: survival floor × skill rank decay × balance.
#pragma once

#include "engine/games/sword_x_staff/formulas/combatant.hpp"

#include <span>

namespace rollscope::sxs {

// The share of its own HP that a fighter's full-coefficient hit is worth. `everyone` is both sides.
Derived<Notes::on> burst_ratio(const Combatant& fighter, std::span<const Combatant> everyone);

Derived<Notes::on> survival_floor(std::span<const Combatant> everyone);
Derived<Notes::on> rank_decay(int fight_rank, int server_days);
Derived<Notes::on> governor(std::span<const Combatant> everyone, int fight_rank, int server_days);

} // namespace rollscope::sxs
