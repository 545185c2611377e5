// All that stays the same during a duel, worked out once.
#pragma once

#include "engine/games/sword_x_staff/state.hpp"
#include "engine/sim/matchup.hpp"

namespace rollscope::sxs {

struct Options {
    bool stage = true;
    bool governor = true;
    int round_cap = 100;
    bool scattered_hits = false;
    bool taunt_blocks_support = false;
    bool counter_any_damage = true;
    bool damp_adds = false;
};

struct Build {
    FighterRef ref{};
    RankBases bases;
    Sheet opening; // the passive stats of its Charms included
    std::vector<Technique> techniques;
    std::vector<Modifier> modifiers;                             // of its Charms
    std::array<std::vector<Trigger>, count_of<Moment>> triggers; // of its Charms

    double mean_rank = 1; // of its Techniques and Charms

    double opening_interval = 0;
    // Its own stats that `base_damage` can read.
    StatMask attacks_with = (written_mask & ~bit(Stat::def)) | bit(Stat::technique_bonus_flat) |
                            bit(Stat::single_hit_bonus_flat);

    Combatant at_opening() const { return {opening, bases}; }
};

struct Setup {
    Options options;
    Content content;
    std::array<Build, 2> builds;
    Derived<Notes::on> governor{"No governor", 1, Unit::factor};
    bool has_set_up_phase = false;

    State opening;
    Header header;
    std::vector<AccountEntry> accounts;
    Remarks remarks;

    FighterRef ref(FighterId id) const { return builds[index(id)].ref; }
    const Build& operator[](FighterId id) const { return builds[index(id)]; }
    const AccountEntry& operator[](Account account) const { return accounts[index(account)]; }
};

// Takes a scenario that has passed the schema.
Checked<Setup> prepare(const Value& scenario);

} // namespace rollscope::sxs
