// The ways in which one blow can land, found by playing it again with its own rolls forced. More on
// a roll is taken never to give less, which holds in all four games.
#pragma once

#include "engine/analysis/seen/blows.hpp"

namespace rollscope::seen {

// One outcome of each chance that comes before the amount is drawn.
struct Way {
    std::vector<Force> forces;
    double chance = 1;      // among the ways of its blow
    std::vector<Die> dials; // the rolls that are left, which set the amount
    Blow least;
    Blow most;
};

// In order of kind. There is at least one.
std::vector<Way> ways_of(const Episode& episode, const Blow& blow);

struct Span {
    Hp low = 0;
    Hp high = 0;
    double chance = 0;
};
std::optional<Span> span_of(std::span<const Way> ways, HitKind kind);

struct Approach {
    Blow nearest;
    double chance = 0;      // of the number, within the way
    bool every_roll = true; // with several dials, only some of their combinations are tried
};
Approach approach(const Episode& episode, const Way& way, const SeenNumber& seen);

} // namespace rollscope::seen
