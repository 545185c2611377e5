// All that stays the same during a fight, and the little that changes.
#pragma once

#include "engine/games/bloodwars/formulas/formulas.hpp"
#include "engine/sim/fight.hpp"

namespace rollscope::bloodwars {

struct FighterState {
    Hp hp = 0;
    int blows = 0;        // in the whole fight
    int attacks_left = 0; // in this round

    bool operator==(const FighterState&) const = default;
};

struct State {
    Progress progress;
    std::array<FighterState, limit::fighters> fighters;
    std::array<int, 2> standing{}; // by side
    int round_attacks_left = 0;
    int round_blows = 0;
    bool first_blow = false; // its bonus is still to be had
    std::optional<FighterId> actor;

    FighterState& operator[](FighterId id) { return fighters[index(id)]; }
    const FighterState& operator[](FighterId id) const { return fighters[index(id)]; }
    bool operator==(const State&) const = default;
};

static_assert(sizeof(State) <= 512);

// The odds of one weapon against one enemy.
struct Aim {
    Threshold dodge;
    Threshold hit;
    Threshold critical;
};

struct Hand {
    Weapon weapon;
    Account account{};
    std::vector<Aim> aims; // by target
};

struct Build {
    FighterRef ref{};
    Sheet sheet;
    std::vector<Hand> hands;
    int attacks = 0; // a round
    double initiative = 1;
};

struct Setup {
    Options options;
    std::vector<Build> builds;

    State opening;
    Header header;
    std::vector<AccountEntry> accounts;
    Remarks remarks;

    FighterRef ref(FighterId id) const { return builds[index(id)].ref; }
    const Build& operator[](FighterId id) const { return builds[index(id)]; }
};

constexpr std::string_view attacks_resource = "Attacks";

} // namespace rollscope::bloodwars
