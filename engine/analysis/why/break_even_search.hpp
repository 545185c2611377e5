// The search along one stat for the value that makes a fight even. docs/why.md has the method.
#pragma once

#include "engine/analysis/why/break_even_trials.hpp"

namespace rollscope {

// Plain data, so that a team can share the searches.
struct StatSearch {
    enum class State : std::uint8_t {
        fixed,     // the scenario takes no other value
        bracketed, // the chance passes a half near `roughly`
        settled,
        given_up
    };

    State state = State::given_up;
    double roughly = 0;
    Work to_settle = 0; // an estimate
    std::optional<TriedValue> to;
    std::optional<TriedValue> across;
    std::optional<TriedValue> nearest;
    Spent spent;
};

enum class SearchUntil : bool { bracketed, settled };

StatSearch search_stat(const Unchanged& unchanged, const Tunable& stat, SearchUntil until);

} // namespace rollscope
