// When a party member starts to glow, which readies its coup de grâce.
#pragma once

#include "engine/games/dq9/rules/fight.hpp"

namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND {

// `odds_with(allies)` gives the chance while that many of its allies glow.
void roll_glow(Fight& fight, const FighterState& fighter, DicePlace place, FighterRef other,
               const auto& odds_with) {
    if (!fighter.build->coup || fighter.hindered() || fighter.has(StatusId::glow)) return;
    const int allies = battle_of(fight).count_with(party_side, bit(StatusId::glow));
    if (!fight.chance(rule::glow, {place, fighter.ref, other}, odds_with(allies))) return;
    const auto roll = fight.under_last();
    set_status(fight, fighter.ref.id, StatusId::glow);
}

inline void roll_glow_after_action(Fight& fight, const FighterState& actor, DicePlace turn) {
    roll_glow(fight, actor, turn, actor.ref, [&](int allies) {
        return actor.build->odds.glow_after_action<notes>(*actor.build, allies);
    });
}

inline void roll_glow_after_wound(Fight& fight, const Impact& at, Hp damage) {
    roll_glow(fight, at.target, at.place, at.user.ref, [&](int allies) {
        return fight.setup.wound_glow.chance<notes>(tenths_lost(damage, at.target.max_hp), allies);
    });
}

} // namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND
