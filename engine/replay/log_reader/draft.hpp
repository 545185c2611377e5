// A log as it is read: the fight so far, and which of its parts the log left to the defaults.
#pragma once

#include "engine/replay/log_reader/roster.hpp"

namespace rollscope::log_reader {

// The limits of a log, beside those of any fight.
namespace most {
constexpr std::size_t events = 1'000'000;
constexpr std::size_t cards = 2'000; // and as many rules
constexpr std::size_t held = 200;    // stats, resources or statuses of one fighter
constexpr std::size_t battlefield = 1'000;
} // namespace most

constexpr std::string_view default_action_key = "attack";

struct StatedOfEvent {
    bool time = false;
    bool duration = false;
    bool of = false; // a hit's
};

struct StatedOfCard {
    bool kind = false;
    bool motion = false;
    bool tone = false;
};

struct Draft {
    Header header;
    std::vector<Event> events;
    Roster roster;
    std::vector<StatedOfEvent> stated;
    std::vector<StatedOfCard> stated_cards;

    // By fighter, from an earlier reading of the same log; see `Tracked::default_max`.
    std::vector<Hp> default_maxima;
    bool max_was_raised = false; // so what came before was read with too low a one
    Problems guesses;

    // The log says so of itself, as a saved one does: what it leaves out is not there.
    bool is_complete = false;
};

// values.cpp: raises a maximum that the log has not given to HP that it shows.
void allow_hp(Draft& draft, FighterId id, Hp shown);

// header.cpp
void read_header(const Value& value, Draft& draft, Mistakes& mistakes);
Fighter read_fighter(const Value& value, std::string_view subject, Fields& outer, Draft& draft);

// pacing.cpp: the times and durations that are left out.
void pace(Draft& draft);

// cards.cpp: a card for each key, a rule for each roll, and each fighter's skills. It gives the
// event that takes the log over `most::cards`, if one does.
std::optional<EventIndex> add_cards_and_rules(Draft& draft);

// looks.cpp: a look for each fighter, and a floor for those that have cells and no map.
void dress(Draft& draft);

} // namespace rollscope::log_reader
