// The parts that make up the Game, each defined in a file of its own.
#pragma once

#include "engine/games/bloodwars/content/written.hpp"
#include "engine/games/bloodwars/setup.hpp"
#include "engine/sim/game.hpp"

namespace rollscope::bloodwars {

Schema schema();
std::vector<Formula> formulas();

// What a fighter wears that no vampire can: an affix or a legendary modifier out of place.
Problems breaches(const Value& fighter, const Value& content);

Checked<Setup> prepare(const Ambush& scenario);
Remarks remarks_on(const Ambush& scenario, const Setup& setup);

} // namespace rollscope::bloodwars
