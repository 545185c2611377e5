// The odds of a fighter's hits on the target that it last aimed at. They are worked out again for
// another target, or once a stat that they read has changed.
#pragma once

#include "engine/games/sword_x_staff/formulas/chances.hpp"
#include "engine/sim/cache.hpp"

#include <limits>

namespace rollscope::sxs {

struct HitThresholds {
    Threshold blind;
    Threshold dodge;
    Threshold block;
    Threshold critical;

    bool operator==(const HitThresholds&) const = default;
};

// What an OddsCache hands out for one hit.
template <Notes Noted>
class HitOdds {
public:
    HitOdds(const HitThresholds& kept, const Combatant& attacker, const Combatant& target)
        : kept_(kept), attacker_(attacker), target_(target) {}

    ReadyChance<Noted> blind() const { return ready<blind_chance<Noted>>(kept_.blind); }
    ReadyChance<Noted> dodge() const { return ready<dodge_chance<Noted>>(kept_.dodge); }
    ReadyChance<Noted> block() const { return ready<block_chance<Noted>>(kept_.block); }
    ReadyChance<Noted> critical() const { return ready<crit_chance<Noted>>(kept_.critical); }

private:
    template <auto WorkOut>
    ReadyChance<Noted> ready(const Threshold& kept) const {
        return cached_chance<Noted>(kept, [&] { return WorkOut(attacker_, target_); });
    }

    const HitThresholds& kept_;
    Combatant attacker_;
    Combatant target_;
};

class OddsCache {
public:
    static bool reads_of_attacker(Stat stat);
    static bool reads_of_target(Stat stat);

    bool holds_for(FighterId target) const { return target_ == index(target); }
    void refill(const Combatant& attacker, const Combatant& target, FighterId target_id);
    void clear() { target_ = nobody; }

    template <Notes Noted>
    HitOdds<Noted> odds(const Combatant& attacker, const Combatant& target) const {
        return {kept_, attacker, target};
    }

    bool operator==(const OddsCache&) const = default;

private:
    static constexpr std::size_t nobody = std::numeric_limits<std::size_t>::max();

    std::size_t target_ = nobody;
    HitThresholds kept_;
};

} // namespace rollscope::sxs
