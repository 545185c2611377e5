// A fighter's own moves: a list of entries with weights, from which it draws what to do.
#pragma once

#include "engine/scenario/scenario.hpp"

namespace rollscope::viewer {

// The `weight` of each item, if the field is such a list.
const Field* weight_field_of(const Field& field);

// The side's list of moves, if it has one.
const Field* moves_field_of(const Game& game, Side side);

struct WeightedMove {
    std::string key;
    std::string name;
    int weight = 1;
    Value others; // any further keys of the item that are not at their defaults
};

struct Moves {
    std::vector<WeightedMove> all;

    // From a list as written or as checked.
    static Moves read(const Scenario& scenario, const Field& field, const Value& list);

    // Those that a complete entry is known to have; none for any other.
    static Moves known(const Scenario& scenario, const Field& field, const std::string& collection,
                       const std::string& key);

    double share_of(const WeightedMove& move) const;
    Value written(const Field& field) const; // in shorthand where that says it all
};

} // namespace rollscope::viewer
