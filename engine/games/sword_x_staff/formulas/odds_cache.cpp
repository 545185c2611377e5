#include "engine/games/sword_x_staff/formulas/odds_cache.hpp"

namespace rollscope::sxs {
namespace {

HitThresholds thresholds_of(const Combatant& attacker, const Combatant& target) {
    return {as_chance(blind_chance<Notes::off>(attacker, target)).threshold,
            as_chance(dodge_chance<Notes::off>(attacker, target)).threshold,
            as_chance(block_chance<Notes::off>(attacker, target)).threshold,
            as_chance(crit_chance<Notes::off>(attacker, target)).threshold};
}

struct OddsReads {
    StatMask of_attacker = 0;
    StatMask of_target = 0;
};

// The formulas read the same stats of any sheet.
OddsReads odds_reads() {
    const Sheet sheet;
    const RankBases bases;
    const Combatant anyone{sheet, bases};
    OddsReads reads;
    thresholds_of(anyone.noting_reads(reads.of_attacker), anyone.noting_reads(reads.of_target));
    return reads;
}

const OddsReads read_by_odds = odds_reads();

} // namespace

bool OddsCache::reads_of_attacker(Stat stat) { return (read_by_odds.of_attacker & bit(stat)) != 0; }
bool OddsCache::reads_of_target(Stat stat) { return (read_by_odds.of_target & bit(stat)) != 0; }

void OddsCache::refill(const Combatant& attacker, const Combatant& target, FighterId target_id) {
    target_ = index(target_id);
    kept_ = thresholds_of(attacker, target);
}

} // namespace rollscope::sxs
