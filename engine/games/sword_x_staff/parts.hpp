// The parts that make up the Game, each defined in a file of its own.
#pragma once

#include "engine/games/sword_x_staff/content/written.hpp"
#include "engine/games/sword_x_staff/setup.hpp"
#include "engine/sim/game.hpp"

namespace rollscope::sxs {

Schema schema();
std::vector<Formula> formulas();

// A class equips from itself and its ancestors.
std::optional<std::string> objection(const Candidate& candidate);

std::optional<Card> card_for(const Candidate& candidate);

Checked<Setup> prepare(const Battle& scenario);
Remarks remarks_on(const Battle& scenario, const Setup& setup);

} // namespace rollscope::sxs
