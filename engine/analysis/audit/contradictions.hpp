// Where a log contradicts itself. Nothing here knows a game, so it finds only what none may do.
#pragma once

#include "engine/timeline/timeline.hpp"

namespace rollscope {

enum class ContradictionKind : std::uint8_t {
    outcome,  // that a roll's draw and chance, or its weights, do not give
    range,    // a number outside it
    steps,    // that do not add up
    hp,       // that do not follow from the amount
    fallen,   // who acts, or falls again
    status,   // that ends or ticks and is not held
    after_end // fighting
};
constexpr auto names_of(ContradictionKind) {
    return names("outcome", "range", "steps", "hp", "fallen", "status", "after_end");
}

struct Contradiction {
    EventIndex event = 0;
    ContradictionKind kind = ContradictionKind::outcome;
    std::string text; // what the event says, and what would follow
};

// In order of event, and at most one for each. A fault is given once, where it first shows.
std::vector<Contradiction> contradictions_in(const Timeline& timeline);

} // namespace rollscope
