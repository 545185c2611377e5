// The search for one fighter's best loadout.
#pragma once

#include "engine/analysis/compare/compare.hpp"
#include "engine/analysis/search/loadout_space.hpp"
#include "engine/scenario/differences.hpp"
#include "engine/scenario/opponents.hpp"

namespace rollscope {

struct Finalist {
    Value fields; // of the fighter, those that differ
    std::vector<Edit> edits;
    Comparison comparison; // with the present loadout, on seeds that had no part in the choice

    bool operator==(const Finalist&) const = default;
};

struct BestLoadouts {
    Share base;
    // In the race's order, except that any which measured worse than the present loadout come after
    // the present one. So the first is never worse.
    std::vector<Finalist> finalists;
    std::int64_t tried = 0; // legal loadouts
    std::int64_t fights = 0;
    std::vector<std::string> typed_over; // stats typed as totals, which gear does not change
    Stock stock = Stock::everything;
    bool in_full = false; // every loadout was in the race
    bool finished = false;
    Unfinished unfinished;     // of the finalists' fights
    Trust trust;               // of the present loadout and the best, against every opponent
    std::vector<Edit> leading; // after a stop: the best so far, which was not measured again
    Gauge gauge;
    Spread base_values;

    bool measured() const { return fights > 0; }
    bool operator==(const BestLoadouts&) const = default;
};

struct OptimizeRequest {
    using Answer = BestLoadouts;
    static constexpr std::string_view key = "optimize";
    static constexpr std::int64_t least_fights = 10'000;
    static constexpr std::int64_t most_fights = 1'000'000'000;

    Scenario scenario;
    Goal goal;
    std::size_t fighter = 0;
    Limits limits;
    std::vector<Opposition> oppositions; // with none, the scenario as it is
    std::int64_t fights = 2'000'000;     // about the most to play
    Seed seed = 1;                       // another gives other dice
};

// It has no finalists until it has finished; when it is stopped it names the leader.
Checked<BestLoadouts> analyse(const OptimizeRequest& request, const Workers& workers = {},
                              const SoFar<BestLoadouts>& so_far = {});

} // namespace rollscope
