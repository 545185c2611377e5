#include "engine/games/sword_x_staff/formulas/odds_cache.hpp"

namespace rollscope::sxs {

void OddsCache::refill(const Combatant& attacker, const Combatant& target, FighterId target_id) {
    target_ = index(target_id);
    kept_.blind = as_chance(blind_chance<Notes::off>(attacker, target)).threshold;
    kept_.dodge = as_chance(dodge_chance<Notes::off>(attacker, target)).threshold;
    kept_.block = as_chance(block_chance<Notes::off>(attacker, target)).threshold;
    kept_.critical = as_chance(crit_chance<Notes::off>(attacker, target)).threshold;
}

} // namespace rollscope::sxs
