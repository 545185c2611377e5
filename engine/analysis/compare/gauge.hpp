// What a comparison follows: the goal's chance, the goal's measure, or a stand-in for a chance that
// is too near 0 or 100% to tell anything.
#pragma once

#include "engine/analysis/compare/paired_values.hpp"
#include "engine/analysis/compare/variant.hpp"
#include "engine/scenario/trust.hpp"

namespace rollscope {

constexpr double lopsided_chance = 0.02; // from either end

// A step moves a mean by less than it moves a chance, so where nobody has said how precise a mean
// must be, it is this many times as precise.
constexpr double finer_for_a_mean = 2.5;

enum class StandIn : std::uint8_t {
    none,
    margin, // turned to the side that should win, so that higher is better
    rounds  // where the winner is never scratched, so that the margin does not move
};

// A chance or a mean, with its 95% interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

struct Gauge {
    std::optional<Measure> measure; // with none, it follows the chance
    StandIn stand_in = StandIn::none;
    Side side = Side::left; // these two are of a stand-in: who should win,
    bool hopeless = false;  // and whether it hardly ever does or nearly always

    static Gauge of(const Goal& goal);

    bool stands_in() const { return stand_in != StandIn::none; }
    bool is_asked_for() const { return measure && !stands_in(); } // a measure that the user gave
    int direction() const { return measure ? measure->direction() : 1; }

    std::int64_t ticks_of(const Verdict& verdict) const;
    void add_to(Spread& values, Seed seed, const Verdict& verdict) const; // if it has a value
    Estimate level(const Share& chance, const Spread& values) const;
    bool operator==(const Gauge&) const = default;
};

// That of the goal; or a stand-in, if the goal is a side's win and each of the first `deciding`
// variants is lopsided the same way on a fixed pilot of seeds.
Gauge gauge_for(const Goal& goal, std::span<const Variant* const> variants, std::size_t deciding,
                const Workers& workers);

// With a warning if the best by the goal's measure is the worst for the fighter being tuned.
Trust with_doubt_of_measure(Trust trust, const Goal& goal, const Fighter& tuned);

} // namespace rollscope
