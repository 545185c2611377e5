// All that changes during a fight.
#pragma once

#include "engine/sim/roster.hpp"

namespace rollscope::bloodwars {

struct FighterState : FighterBase {
    int blows = 0;        // in the whole fight
    int attacks_left = 0; // in this round

    bool operator==(const FighterState&) const = default;
};

struct State : StateOf<FighterState> {
    int round_attacks_left = 0;
    int round_blows = 0;
    bool first_blow = false; // its bonus is still to be had

    bool operator==(const State&) const = default;
};

static_assert(sizeof(FighterState) <= 40, "analysis copies the state at every play-out");

} // namespace rollscope::bloodwars
