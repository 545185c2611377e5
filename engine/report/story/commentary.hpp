// A fight as a commentator tells it: one sentence for each thing that happens.
#pragma once

#include "engine/report/story/hp_changes.hpp"

namespace rollscope {

// An action with all that it set off, or something between two actions, such as a turn's ticks.
struct Passage {
    EventIndex first = 0;
    EventIndex last = 0; // once this has happened, all that the sentence says is so
    std::optional<FighterId> actor;
    std::string opening;  // which gives nothing away: "Berserker uses Eclipse Slash"
    std::string sentence; // "Berserker's Eclipse Slash deals 188,402 in 6 hits."

    bool operator==(const Passage&) const = default;
};

// In order of event; no two overlap. The last tells the end of the fight, if it has one.
std::vector<Passage> commentary_on(const Timeline& timeline);

// The one that has this event among its own, or null.
const Passage* passage_with(std::span<const Passage> passages, EventIndex event);

// All the events, cut into actions with what they set off, and what happens at one time between.
std::vector<EventSpan> stretches_of(const Timeline& timeline);

} // namespace rollscope
