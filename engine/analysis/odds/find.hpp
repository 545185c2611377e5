// The search for seeds whose fights meet a condition.
#pragma once

#include "engine/analysis/goal.hpp"
#include "engine/analysis/unfinished.hpp"
#include "engine/platform/workers.hpp"

namespace rollscope {

struct Search {
    Seed first_seed = 1;
    std::int64_t most_fights = 1'000'000;
    std::size_t wanted = 10;
};

struct Found {
    std::vector<Seed> seeds;   // the lowest that there are, in order
    std::int64_t searched = 0; // no other seed among this many from the first meets the condition

    Unfinished unfinished; // among those
    bool operator==(const Found&) const = default;
};

// When it is stopped it gives what it found in an unbroken run of the first seeds.
Found find_seeds(const Matchup& matchup, const Goal& condition, const Search& search,
                 const Workers& workers = {});

} // namespace rollscope
