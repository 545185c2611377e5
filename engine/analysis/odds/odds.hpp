// Many fights of one matchup, summed up. Every total is an integer and every bin keeps its lowest
// seed, so parts merge to the same result in any order and on any number of threads.
#pragma once

#include "engine/analysis/analysis.hpp"
#include "engine/analysis/odds/spread.hpp"
#include "engine/analysis/statistics.hpp"
#include "engine/analysis/unfinished.hpp"

namespace rollscope {

constexpr std::int64_t most_fights = 10'000'000'000;

// The fight with the lowest score; of equals, the lowest seed.
struct Lowest {
    double score = 0;
    std::optional<Seed> seed;

    void merge(const Lowest& other);
    bool operator==(const Lowest&) const = default;
};

using ByOutcome = std::array<Bin, count_of<Outcome>>;

struct Odds {
    static constexpr std::size_t hp_bins = 20;

    struct RollTotals {
        Total count = 0;
        Total successes = 0;
        Total expected = 0; // in units of Tally::chance_scale

        bool operator==(const RollTotals&) const = default;
    };

    struct CreditTotals {
        Total uses = 0;
        Total damage = 0;
        Total healing = 0;
        Total shielding = 0;

        bool operator==(const CreditTotals&) const = default;
    };

    Seed first_seed = 1;
    std::int64_t fights = 0;
    std::int64_t actions = 0;
    Bin met;                                   // the fights that met the goal
    Bin capped;                                // those that ran out of rounds, whoever won
    std::vector<ByOutcome> by_rounds;          // from 0 to the last that a fight can have
    std::array<ByOutcome, hp_bins> by_hp_left; // the winner's share; no other outcome is counted
    Lowest closest;                            // by the winner's HP
    Lowest shortest;                           // by actions
    Lowest longest;
    std::array<std::array<RollTotals, Tally::max_rules>, 2> rolls{};
    std::vector<CreditTotals> credits; // by account
    Spread spread;                     // of the goal's measure, if it has one

    Odds() = default;
    Odds(const Matchup& matchup, Seed first);
    explicit Odds(Seed first) : first_seed(first) {} // with no bins of rounds and no accounts yet

    void add(Seed seed, const Result& result);
    void add(const Tally& tally);
    void merge(const Odds& other);

    bool measured() const { return fights > 0; }
    Bin outcome(Outcome which) const;
    Share share(Outcome which) const { return share_of(outcome(which).count, fights); }
    Unfinished unfinished() const;
    Share goal_share() const { return share_of(met.count, fights); }
    Share capped_share() const { return share_of(capped.count, fights); }
    bool operator==(const Odds&) const = default;
};

struct OddsRequest {
    using Answer = Odds;
    static constexpr std::string_view key = "odds";

    Scenario scenario;
    Goal goal;
    Sampling sampling{.fights = 1'000};
};

// When it is stopped it gives the odds of an unbroken run of the first seeds.
Checked<Odds> analyse(const OddsRequest& request, const Workers& workers = {},
                      const SoFar<Odds>& so_far = {});

// Some fights in a row.
struct FightRows {
    Seed first_seed = 1;
    std::size_t fighters = 0; // who began each
    std::span<const Result> results;
    std::span<const std::int64_t> figures; // for each: their HP, then the ticks of each measure
};
using TakeFightRows = std::function<Checked<void>(const FightRows&)>;

// The same, and `take` is given every fight that the odds count, in order of seed. If it refuses,
// so does this. The workers must have no team.
Checked<Odds> analyse_fight_by_fight(const OddsRequest& request, const TakeFightRows& take,
                                     const Workers& workers = {}, const SoFar<Odds>& so_far = {});

} // namespace rollscope
