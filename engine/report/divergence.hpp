// Where two fights part, in a player's words.
#pragma once

#include "engine/replay/difference.hpp"

#include <array>

namespace rollscope {

struct Parting {
    EventDifference difference;
    std::array<std::string, 2> words; // what happens there in each fight
};

struct Divergence {
    std::optional<FieldDifference> lineup;
    std::optional<Parting> first;

    // Two seeds differ at their first draw, which may change nothing. This is then the first event
    // that differs in more than that.
    std::optional<Parting> beyond_draws;

    bool same() const { return !lineup && !first; }
};

// A sentence that needs none of the lines around it: "Archmage takes 21,610 from Eclipse Slash".
std::string event_in_words(const Timeline& timeline, EventIndex event);

Divergence divergence_of(const Timeline& one, const Timeline& other, const BothLogLines& logs = {});

} // namespace rollscope
