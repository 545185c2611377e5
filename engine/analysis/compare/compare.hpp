// Differences in win chance between versions of a scenario, from fights on paired seeds.
#pragma once

#include "engine/analysis/compare/variant.hpp"
#include "engine/analysis/statistics.hpp"
#include "engine/analysis/unfinished.hpp"

namespace rollscope {

// A seed whose fight has another outcome in the two versions, or meets the goal in only one.
struct Turned {
    Seed seed = 0;
    Verdict before;
    Verdict after;

    bool operator==(const Turned&) const = default;
};

struct Comparison {
    static constexpr std::size_t most_turned = 100;

    Pairs pairs;
    bool same = false; // the versions do not differ, so the difference is exactly zero
    std::int64_t turned_count = 0;
    std::vector<Turned> turned; // those with the lowest seeds
    Unfinished unfinished;      // of both versions

    bool measured() const { return pairs.count > 0; }
    Change difference() const { return same ? Change{} : pairs.change(); }
    Share before() const { return share_of(pairs.before, pairs.count); }
    Share after() const { return share_of(pairs.after(), pairs.count); }
    bool operator==(const Comparison&) const = default;
};

// Two variants, by position.
struct Pairing {
    std::size_t before = 0;
    std::size_t after = 0;
    bool same = false; // as in Comparison
};

struct Comparisons {
    Share first;                 // of the first variant, over every seed that was played
    std::vector<Comparison> all; // by pairing
    bool finished = false;
    Unfinished unfinished; // of every variant

    bool operator==(const Comparisons&) const = default;
};

// Plays in waves, and leaves out of the next wave whatever is precise enough. When it is stopped
// it gives an unbroken run of the first seeds.
Comparisons compare_all(std::span<const Variant> variants, std::span<const Pairing> pairings,
                        const Sampling& sampling, const Workers& workers,
                        const SoFar<Comparisons>& so_far = {});

struct CompareRequest {
    using Answer = Comparison;
    static constexpr std::string_view key = "compare";

    Scenario before;
    Scenario after;
    Goal goal; // it may have been read for either
    Sampling sampling;
};

// Refuses scenarios of two games.
Checked<Comparison> analyse(const CompareRequest& request, const Workers& workers = {},
                            const SoFar<Comparison>& so_far = {});

} // namespace rollscope
