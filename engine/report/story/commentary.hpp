// A fight as a commentator tells it: one sentence for each thing that happens.
#pragma once

#include "engine/timeline/timeline.hpp"

namespace rollscope {

// An action with all that it set off, or something between two actions, such as a turn's ticks.
struct Passage {
    EventIndex first = 0;
    EventIndex last = 0; // once this has happened, all that the sentence says is so
    std::optional<FighterId> actor;
    std::string opening;  // which gives nothing away: "Berserker uses Eclipse Slash"
    std::string sentence; // "Berserker's Eclipse Slash hits 6 times for 188,402."

    bool operator==(const Passage&) const = default;
};

// In order of event; no two overlap.
std::vector<Passage> commentary_on(const Timeline& timeline);

} // namespace rollscope
