// Playing fights to meet the skill in the situations in which it is used.
#pragma once

#include "engine/analysis/seen/blows.hpp"

namespace rollscope::seen {

// Plays one fight a step at a time, for as long as `visit` gives true. In a steered fight the
// attacker uses the skill whenever it can, and on a map walks to where it can.
void walk(const Matchup& matchup, const Subject& subject, Seed seed, bool steered,
          const std::function<bool(const Episode&, const Take&)>& visit);

// A change to a stat of the attacker or the target that the fight has brought about.
struct Influence {
    std::string words; // "2 stacks of Chill on Archmage"
    std::string stat;  // its label

    bool operator==(const Influence&) const = default;
};

// The first of all the blows that were worked out alike.
struct Sighting {
    Episode episode;
    Blow blow;
    std::vector<Influence> influences; // that all of them had
    int round = 0;
    std::int64_t count = 1;
};

// The blows of one use of the skill, where there are several.
struct Volley {
    Episode episode;
    std::vector<Blow> blows;
    std::vector<Influence> influences; // on the first
    int round = 0;
    bool with_set_off = false; // the blows include what the action set off, as the log's total does

    Hp total() const;
};

// Those of the first use of the skill in the take that are all damage or all heals.
std::vector<Blow> volley_in(const Take& take, bool heals, bool with_set_off = false);

struct Survey {
    std::vector<Sighting> sightings;
    std::optional<Volley> plainest_volley;
    std::optional<Volley> nearest_volley; // to the number
    std::optional<Volley> nearest_with_set_off;
};

// It also fills in what `check` says was looked at. `subject` must outlive the result.
Survey survey(const Matchup& matchup, const Subject& subject, SeenCheck& check);

// Of a status or a skill, by its card.
std::string card_name(const Header& header, const std::string& key);

} // namespace rollscope::seen
