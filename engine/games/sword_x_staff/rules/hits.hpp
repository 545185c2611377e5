// A skill's hits, each from its rolls to the Charms that it sets off.
#pragma once

#include "engine/games/sword_x_staff/rules/wounds.hpp"

#include <bitset>

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {

// From the place of one hit of a cast to that of the next.
constexpr Salt next_hit = axis::hit(0);

// A skill as one fighter uses it on one target. Its place is that of the hit at hand.
struct Attack : Blow {
    const DamageCache& cache;
    double worth = 1; // what falloff has left of a hit

    Attack(const Fight& fight, const Skill& used, Account from, FighterState& by, FighterState& on,
           DicePlace first_hit)
        : Blow{by, on, from, used.element, RollSite::of(first_hit, by.ref, on.ref).place, 0, &used},
          cache(fight.setup[from].against[on.build->number]) {}

    operator RollSite() const { return {place, attacker.ref, target.ref}; }
};

// Makes each hit at its own time. Gives those that landed and have a follow-up.
using LandedHits = std::bitset<most_hits>;
LandedHits make_hits(Fight& fight, Attack& attack);

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
