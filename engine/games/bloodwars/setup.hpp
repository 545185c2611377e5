// All that stays the same during a fight, worked out once.
#pragma once

#include "engine/games/bloodwars/formulas/odds_cache.hpp"
#include "engine/games/bloodwars/state.hpp"
#include "engine/sim/setup.hpp"

namespace rollscope::bloodwars {

struct Hand {
    Weapon weapon;
    Account account{};
    std::vector<OddsCache> odds; // by target
};

struct Build {
    Sheet sheet;
    std::vector<StatValue> shown_stats;
    std::vector<Hand> hands;
    int attacks = 0; // a round
    double initiative = 1;
};

struct Setup : SetupOf<State> {
    Options options;
    std::vector<Build> builds;

    const Build& operator[](FighterId id) const { return builds[index(id)]; }

    Attack attack(FighterId actor, const Hand& hand, FighterId target) const {
        return {hand.weapon, (*this)[actor].sheet, (*this)[target].sheet, options};
    }
};

Resource shown_attacks(const Setup& setup, const State& state, FighterId id);
FighterScene shown(const Setup& setup, const State& state, FighterId id);

} // namespace rollscope::bloodwars
