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

// Whether the key is that of a status or a passive, whose damage is no blow that anybody strikes.
bool is_key_of_effect(const Timeline& timeline, std::string_view key);

// Of a damage, a heal or a miss that no hit's line leads up to: "Hero hits Slime with Slash",
// "Slime loses HP to Poison", or under its source's action only "Slime: critical".
std::string bare_blow_words(const Timeline& timeline, EventIndex at);

std::string_view miss_words(const event::Miss& miss); // "dodged", else "missed"

// "flees", "leaves", "leaves (switched out)"
std::string departure_words(const Timeline& timeline, const event::Departure& departure);

std::string amount_of(const Resource& resource); // "3 / 8", or "3" where it has no maximum

// " in round 3". It is empty for a log that has counted no round.
std::string in_round(const Timeline& timeline, int round);

// A sentence in two parts: "Ann's Attack", "rises to 2".
struct Statement {
    std::string subject;
    std::string predicate;
};

// A note goes on from its fighter's name, unless it is a log's and a sentence of its own.
Statement statement_of(const Timeline& timeline, const event::Note& note);

// The changes of stats, by event. Our own games change a stat by a status, which is told instead,
// so they have none.
std::map<EventIndex, Statement> stat_shifts(const Timeline& timeline);

} // namespace rollscope
