// All that stays the same during a duel, worked out once.
#pragma once

#include "engine/core/matchup.hpp"
#include "engine/games/sword_x_staff/state.hpp"

namespace rollscope::sxs {

struct Options {
    bool stage = true;
    bool governor = true;
    int round_cap = 100;
    bool scattered_hits = false;
    bool taunt_blocks_support = false;
    bool counter_any_damage = false;
    bool damp_adds = false;
};

struct Build {
    Party party{};
    RankBases bases;
    Sheet opening; // the passive stats of its Charms included
    std::vector<Technique> techniques;
    std::array<std::vector<Trigger>, count_of<Moment>> triggers; // of its Charms

    double mean_rank = 1; // of its Techniques and Charms

    double opening_interval = 0;
    StatMask attacks_with =
        written_mask & ~bit(Stat::def); // its own stats that its damage can read

    Combatant at_opening() const { return {opening, bases}; }
};

struct Setup {
    Options options;
    Content content;
    std::array<Build, 2> builds;
    Worked<Notes::on> governor{"No governor", 1, Unit::factor};
    bool has_set_up_phase = false;

    State opening;
    Header header;
    std::vector<AccountEntry> accounts;
    Remarks remarks;

    Party party(FighterId id) const { return builds[index(id)].party; }
    const Build& operator[](FighterId id) const { return builds[index(id)]; }
    const AccountEntry& operator[](Account account) const { return accounts[index(account)]; }
};

// Takes a scenario that has passed the schema.
Checked<Setup> prepare(const Value& scenario);

} // namespace rollscope::sxs
