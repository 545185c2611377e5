// The part of a fight's state that says how far it has come.
#pragma once

#include "engine/base/types.hpp"

#include <optional>

namespace rollscope {

struct Progress {
    std::uint32_t rolls = 0;
    std::uint32_t effects = 0;
    int last_roll = limit::rolls_and_effects; // falls with each effect; 0 or less once halted
    std::uint32_t actions = 0;
    int round = 0;
    std::optional<FighterId> actor;   // whose turn began last
    std::optional<FighterId> decider; // whose decision the fight is waiting for
    std::optional<Outcome> outcome;
    bool capped = false; // the end of its last round halted it

    // It was halted, or has reached the limit of rolls and effects. Rules ask this very often.
    bool over() const { return last_roll - static_cast<int>(rolls) <= 0; }

    bool at_limit() const { return rolls + effects >= limit::rolls_and_effects; }

    void count_effect(std::uint32_t weight = 1) {
        effects += weight;
        last_roll -= static_cast<int>(weight);
    }

    // Once a limit has cut something short, no result counts.
    void end(Outcome result) {
        outcome = outcome == Outcome::unfinished || at_limit() ? Outcome::unfinished : result;
        last_roll = 0;
    }

    void reach_round_cap() {
        capped = !outcome;
        last_roll = 0;
    }

    bool operator==(const Progress&) const = default;
};

} // namespace rollscope
