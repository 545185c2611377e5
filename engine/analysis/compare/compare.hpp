// Differences in win chance between versions of a scenario, from fights on paired seeds.
#pragma once

#include "engine/analysis/compare/variant.hpp"
#include "engine/analysis/statistics.hpp"
#include "engine/analysis/unfinished.hpp"

namespace rollscope {

struct Sampling {
    Seed first_seed = 1;
    std::int64_t fights = 10'000;    // of each version
    std::optional<double> precision; // stop early once a difference's margin is within this

    bool operator==(const Sampling&) const = default;
};

// A seed whose winner changed, or whether it met the goal.
struct Turned {
    Seed seed = 0;
    Verdict before;
    Verdict after;

    bool operator==(const Turned&) const = default;
};

struct Comparison {
    static constexpr std::size_t most_turned = 100;

    Pairs pairs;
    bool same = false; // the two are one fight, so there is no doubt
    std::int64_t turned_count = 0;
    std::vector<Turned> turned; // the lowest
    Unfinished unfinished;      // of both versions

    Change difference() const { return same ? Change{} : pairs.change(); }
    Share before() const { return share_of(pairs.before, pairs.count); }
    Share after() const { return share_of(pairs.after(), pairs.count); }
    bool operator==(const Comparison&) const = default;
};

// Two entrants, by position.
struct Pairing {
    std::size_t before = 0;
    std::size_t after = 0;
    bool same = false; // as in Comparison
};

struct Comparisons {
    Share first;                 // of the first entrant, over every seed that was played
    std::vector<Comparison> all; // by pairing
    bool finished = false;
    Unfinished unfinished; // of every entrant

    bool operator==(const Comparisons&) const = default;
};

template <class Result>
using Sharpened = std::function<void(const Result& so_far)>;

// Plays in waves, and leaves out of the next wave whatever is precise enough. When it is stopped
// it gives its last whole wave.
Comparisons compare_all(std::span<const Variant> variants, std::span<const Pairing> pairings,
                        const Sampling& sampling, const Workers& workers,
                        const Sharpened<Comparisons>& sharpened = {});

// Refuses scenarios of two games. The goal may have been read for either.
Checked<Comparison> compare(const Scenario& before, const Scenario& after, const Goal& goal,
                            const Sampling& sampling, const Workers& workers = {},
                            const Sharpened<Comparison>& sharpened = {});

} // namespace rollscope
