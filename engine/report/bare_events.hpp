// Words for the events of another engine's log that stand by themselves, with no hit or action
// around them to say who did what, and for what such a log leaves unsaid.
#pragma once

#include "engine/timeline/timeline.hpp"

#include <map>

namespace rollscope {

// Whether it is in a log, and of no action, trigger or status.
bool stands_alone(const Timeline& timeline, EventIndex at);

// The name of the skill, passive or status that has this key; empty for no key.
std::string name_of_key(const Timeline& timeline, std::string_view key,
                        std::optional<FighterId> owner);

// Of a damage, a heal or a miss that no hit's line leads up to: "Hero hits Slime with Slash",
// "Slime loses HP to Poison", or under its source's action only "Slime: critical".
std::string bare_blow_words(const Timeline& timeline, EventIndex at);

std::string_view miss_words(const event::Miss& miss);                // "dodged", else "missed"
std::string_view departure_words(const event::Departure& departure); // "flees", else "leaves"

std::string amount_of(const Resource& resource); // "3 / 8", or "3" where it has no maximum

// " in round 3". It is empty for a log that has counted no round.
std::string in_round(const Timeline& timeline, int round);

// A change of a stat, in a sentence's two parts: "Pikachu's Attack", "rises to 2".
struct StatShift {
    std::string subject;
    std::string predicate;
};

// By event. Our own games change a stat by a status, which is told instead, so they have none.
std::map<EventIndex, StatShift> stat_shifts(const Timeline& timeline);

} // namespace rollscope
