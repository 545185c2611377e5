// Scenarios whose content is made up from a game's field description alone.
#pragma once

#include "engine/scenario/scenario.hpp"

namespace rollscope::test {

struct MadeUp {
    Scenario scenario;
    int changes = 0; // those that the game accepted
};

// `model` with some of its content entries, rules and fighters' fields made up anew. Changes that
// the game refuses are left out. The same seed gives the same scenario.
MadeUp make_up(const Scenario& model, Seed seed);

} // namespace rollscope::test
