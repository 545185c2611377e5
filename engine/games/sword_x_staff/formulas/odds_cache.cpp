#include "engine/games/sword_x_staff/formulas/odds_cache.hpp"

namespace rollscope::sxs {

void OddsCache::refill(const Combatant& attacker, const Combatant& target, FighterId target_id) {
    target_ = index(target_id);
    blind_ = as_chance(blind_chance<Notes::off>(attacker, target)).threshold;
    dodge_ = as_chance(dodge_chance<Notes::off>(attacker, target)).threshold;
    block_ = as_chance(block_chance<Notes::off>(attacker, target)).threshold;
    critical_ = as_chance(crit_chance<Notes::off>(attacker, target)).threshold;
}

} // namespace rollscope::sxs
