// The values of a scenario in words, and what sets two scenarios apart.
#pragma once

#include "engine/scenario/scenario.hpp"

namespace rollscope {

// Of a checked value: "45%", "Fire Blast, Fireball", "Wakizashi (good)".
std::string value_text(const Field& field, const Value& value, const Value& content);

struct Edit {
    std::string label; // "Berserker, ATK"
    std::string before;
    std::string after;

    bool operator==(const Edit&) const = default;
};

// Both are of one game. With none they play the same fights; titles do not count.
std::vector<Edit> edits_between(const Scenario& before, const Scenario& after);

} // namespace rollscope
