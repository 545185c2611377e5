// The fights of some analysis that met a limit of the engine, and what its report says of them.
#pragma once

#include "engine/scenario/trust.hpp"

namespace rollscope {

struct Unfinished {
    std::int64_t count = 0;
    std::int64_t fights = 0;  // all that were played
    std::optional<Seed> seed; // the lowest, where the fights have seeds that can be watched

    void add(Seed played, Outcome outcome);
    void merge(const Unfinished& other);
    bool operator==(const Unfinished&) const = default;
};

constexpr std::string_view unfinished_warning = "unfinished"; // a Warning's kind

// With a warning if there are any.
Trust with_unfinished(Trust trust, const Unfinished& unfinished);

// With the keys that every report has: `outcomes.unfinished`, `warnings` and `assumptions`.
Value with_trust(Value report, const Trust& trust, const Unfinished& unfinished);

} // namespace rollscope
