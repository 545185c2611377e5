// The search for one fighter's best loadout. The result depends on the plan alone.
#pragma once

#include "engine/analysis/compare/compare.hpp"
#include "engine/analysis/search/loadout_space.hpp"
#include "engine/scenario/differences.hpp"
#include "engine/scenario/opponents.hpp"

namespace rollscope {

struct SearchPlan {
    static constexpr std::int64_t least_fights = 10'000;
    static constexpr std::int64_t most_fights = 1'000'000'000;

    std::size_t fighter = 0;
    Goal goal;
    Limits limits;
    std::vector<Opposition> oppositions; // with none, the scenario as it is
    std::int64_t fights = 2'000'000;     // about the most to play
    Seed seed = 1;                       // another gives other dice
};

struct Finalist {
    Value fields; // of the fighter, those that differ
    std::vector<Edit> edits;
    Comparison comparison; // with the present loadout, on seeds that had no part in the choice
};

struct BestLoadouts {
    Share base;
    // As the race ranked them, but that one which measured worse than the present loadout comes
    // after it. The first is never worse.
    std::vector<Finalist> finalists;
    std::int64_t tried = 0; // legal loadouts
    std::int64_t fights = 0;
    std::vector<std::string> typed_over; // stats that are given whole, so that no gear changes them
    bool in_full = false;                // every loadout was in the race
    bool finished = false;
    Unfinished unfinished; // of the finalists' fights
    Trust trust;           // of the present loadout and the best, against every opponent
};

// When it is stopped it has no finalists.
Checked<BestLoadouts> optimize(const Scenario& scenario, const SearchPlan& plan,
                               const Workers& workers = {});

} // namespace rollscope
