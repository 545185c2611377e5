// Differences in a chance or a mean between versions of a scenario, from fights on paired seeds.
#pragma once

#include "engine/analysis/compare/gauge.hpp"
#include "engine/analysis/unfinished.hpp"

namespace rollscope {

// A seed whose fight went otherwise in the two versions.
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
    std::vector<Turned> turned; // another outcome, or the goal met in only one: the lowest seeds
    Unfinished unfinished;      // of both versions
    Gauge gauge;
    PairedValues values;        // of its measure, over the pairs in which both fights finished
    std::vector<Turned> widest; // where a measure that was asked for differs, the most first

    bool measured() const { return pairs.count > 0; }

    // These three are of the goal's chance, whatever the gauge follows.
    Change difference() const { return same ? Change{} : pairs.change(); }
    Share before() const { return share_of(pairs.before, pairs.count); }
    Share after() const { return share_of(pairs.after(), pairs.count); }

    // These are of what the gauge follows.
    Change change() const;                                            // after less before
    Change gain() const { return change().times(gauge.direction()); } // more is better
    Estimate level_before() const { return gauge.level(before(), values.before); }
    Estimate level_after() const { return gauge.level(after(), values.after); }
    std::int64_t differing() const; // pairs
    std::optional<double> saving() const {
        return gauge.measure ? values.saving() : pairs.saving();
    }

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
    Spread first_values;

    bool operator==(const Comparisons&) const = default;
};

// Plays in waves, and leaves out of the next wave whatever is precise enough. When it is stopped
// it gives an unbroken run of the first seeds.
Comparisons compare_all(std::span<const Variant> variants, std::span<const Pairing> pairings,
                        const Gauge& gauge, const Sampling& sampling, const Workers& workers,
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
