// The odds of a fighter's hits on the target that it last aimed at. They are worked out again for
// another target, or once either sheet has changed.
#pragma once

#include "engine/games/sword_x_staff/formulas/chances.hpp"
#include "engine/sim/cache.hpp"

#include <limits>

namespace rollscope::sxs {

class OddsCache {
public:
    bool holds_for(FighterId target) const { return target_ == index(target); }
    void refill(const Combatant& attacker, const Combatant& target, FighterId target_id);
    void clear() { target_ = nobody; }

    template <Notes Noted>
    ReadyChance<Noted> blind(const Combatant& attacker, const Combatant& target) const {
        return cached_chance<Noted>(blind_, [&] { return blind_chance<Noted>(attacker, target); });
    }

    template <Notes Noted>
    ReadyChance<Noted> dodge(const Combatant& attacker, const Combatant& target) const {
        return cached_chance<Noted>(dodge_, [&] { return dodge_chance<Noted>(attacker, target); });
    }

    template <Notes Noted>
    ReadyChance<Noted> block(const Combatant& attacker, const Combatant& target) const {
        return cached_chance<Noted>(block_, [&] { return block_chance<Noted>(attacker, target); });
    }

    template <Notes Noted>
    ReadyChance<Noted> critical(const Combatant& attacker, const Combatant& target) const {
        return cached_chance<Noted>(critical_,
                                    [&] { return crit_chance<Noted>(attacker, target); });
    }

    bool operator==(const OddsCache&) const = default;

private:
    static constexpr std::size_t nobody = std::numeric_limits<std::size_t>::max();

    std::size_t target_ = nobody;
    Threshold blind_;
    Threshold dodge_;
    Threshold block_;
    Threshold critical_;
};

} // namespace rollscope::sxs
