// The PvP governor: survival floor × skill rank decay × balance.
#pragma once

#include "engine/games/sword_x_staff/content/stats.hpp"

namespace rollscope::sxs {

// The share of its own HP that a fighter's full-coefficient hit is worth.
Derived<Notes::on> burst_ratio(const Combatant& fighter, const Combatant& other);

Derived<Notes::on> survival_floor(const Combatant& first, const Combatant& second);
Derived<Notes::on> rank_decay(int fight_rank, int server_days);
Derived<Notes::on> governor(const Combatant& first, const Combatant& second, int fight_rank,
                            int server_days);

} // namespace rollscope::sxs
