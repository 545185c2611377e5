// The parts that make up the Game, each defined in a file of its own.
#pragma once

#include "engine/games/bloodwars/setup.hpp"
#include "engine/sim/game.hpp"

namespace rollscope::bloodwars {

Schema schema();
std::vector<Formula> formulas();

// What a fighter wears that no vampire can: an affix or a legendary modifier out of place.
Problems breaches(const Value& fighter, const Value& content);

// Takes a scenario that has passed the schema.
Checked<Setup> prepare(const Value& scenario);

std::shared_ptr<const Matchup> make_matchup(Setup setup);

} // namespace rollscope::bloodwars
