// The parts that make up the Game, each defined in a file of its own.
#pragma once

#include "engine/games/dofus/content/written.hpp"
#include "engine/games/dofus/setup.hpp"
#include "engine/sim/game.hpp"
#include "engine/sim/orders.hpp"

namespace rollscope::dofus {

Schema schema();
std::vector<Formula> formulas();

std::optional<std::string> objection(const Candidate& candidate);
Problems breaches(const Value& fighter, const Value& content);

Checked<Setup> prepare(const WrittenFight& scenario);

// The names that the conditions of orders can use.
OrderTerms order_terms(const Spellbook& book);

// Gives each build its priorities and script. Every fighter must be in `setup`.
void read_orders(const WrittenFight& scenario, Setup& setup, Problems& problems);

Remarks remarks_on(const WrittenFight& scenario, const Setup& setup);

} // namespace rollscope::dofus
