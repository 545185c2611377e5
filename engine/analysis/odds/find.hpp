// The search for seeds whose fights meet a condition.
#pragma once

#include "engine/analysis/analysis.hpp"
#include "engine/analysis/unfinished.hpp"

namespace rollscope {

struct Found {
    std::vector<Seed> seeds;   // the lowest that there are, in order
    std::int64_t searched = 0; // no other seed among this many from the first meets the condition

    Unfinished unfinished; // among those

    bool measured() const { return searched > 0; }
    bool operator==(const Found&) const = default;
};

struct FindRequest {
    using Answer = Found;
    static constexpr std::string_view key = "find";

    Scenario scenario;
    Goal goal; // the condition
    Seed first_seed = 1;
    std::int64_t most_fights = 1'000'000;
    std::size_t wanted = 10;
};

// When it is stopped it gives what it found in an unbroken run of the first seeds.
Checked<Found> analyse(const FindRequest& request, const Workers& workers = {},
                       const SoFar<Found>& so_far = {});

} // namespace rollscope
