// For each stat of a fighter, the value that would make the fight an even one.
#pragma once

#include "engine/analysis/analysis.hpp"
#include "engine/analysis/statistics.hpp"
#include "engine/analysis/unfinished.hpp"
#include "engine/scenario/tunable.hpp"

namespace rollscope {

// A value of a stat, and the chance with it on seeds that had no part in finding it.
struct TriedValue {
    double value = 0;
    Share chance;

    bool operator==(const TriedValue&) const = default;
};

struct EvenStat {
    Tunable tunable; // its `value` is where the change starts from

    // What makes the fight even. Nothing if no value that was tried, up to the ends of the range,
    // takes the chance to a half.
    std::optional<TriedValue> to;

    // Where the chance jumps over a half between two neighbouring values, such as 7 and 8 AP:
    // `to` is then the one that is nearer to a half, and this is the other.
    std::optional<TriedValue> across;

    // Where there is no `to`: the value that came nearest, unless none did clearly better than the
    // stat as it is.
    std::optional<TriedValue> nearest;

    // `to`, unless that is the stat as it is: then the value across the jump.
    const std::optional<TriedValue>& to_try() const;

    // "+12%", "−8 points", or "+40" from nothing; empty with no `to`.
    std::string change_text() const;
};

struct BreakEven {
    Share base;                // the chance as the scenario stands
    bool already_even = false; // its interval holds a half, so each stat stays as it is
    // Those with a `to`, the least change first; then the others, the nearest first.
    std::vector<EvenStat> stats;
    // Nothing is claimed of these: a stop came first, or the budget of work, as in a team fight.
    std::vector<Tunable> unsettled;
    std::int64_t fights = 0; // all that were played
    bool finished = false;
    Unfinished unfinished; // of the fights behind the chances that are given

    bool measured() const { return base.measured(); }
};

struct BreakEvenRequest {
    using Answer = BreakEven;
    static constexpr std::string_view key = "break_even";

    Scenario scenario;
    Goal goal; // a left win stands for a win of the fighter's side; a measure is not used
    std::size_t fighter = 0;
    Seed first_seed = 1;
    std::vector<std::string> only; // the keys of the stats to try, whatever they cost; or all
};

Checked<BreakEven> analyse(const BreakEvenRequest& request, const Workers& workers = {},
                           const SoFar<BreakEven>& so_far = {});

} // namespace rollscope
