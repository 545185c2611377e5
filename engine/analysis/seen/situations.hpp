// The situations in which a skill's blows were met, each with its ranges and its conditions in
// words.
#pragma once

#include "engine/analysis/seen/survey.hpp"
#include "engine/analysis/seen/ways.hpp"

namespace rollscope::seen {

struct Situation {
    const Sighting* sighting = nullptr;
    std::vector<Way> ways;
    bool plain = false; // of its part's situations, it has the fewest things that bear on it
    std::vector<std::string> conditions;

    const Part& part() const { return sighting->blow.part; }
};

// The plain ones come first, by part. Where there are very many, the rest are the commonest and
// those that were met with the number.
std::vector<Situation> situations_of(const Survey& found, const SeenNumber& seen);

// The words of those influences whose stat the derivation names, each once.
std::vector<std::string> bearing_on(const Blow& blow, std::span<const Influence> influences);

} // namespace rollscope::seen
