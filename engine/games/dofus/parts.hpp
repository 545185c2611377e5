// The parts that make up the Game, each defined in a file of its own.
#pragma once

#include "engine/games/dofus/setup.hpp"
#include "engine/sim/game.hpp"

namespace rollscope::dofus {

Schema schema();
std::vector<Formula> formulas();

// Takes a scenario that has passed the schema.
Checked<Setup> prepare(const Value& scenario);

// Each adds its effects to `effects`.
Spell read_spell(const Candidate& entry, Author author, std::vector<Effect>& effects,
                 Problems& problems);
Spell read_weapon(const Candidate& entry, Author author, std::vector<Effect>& effects,
                  Problems& problems);

// A fighter's priorities and script. Every fighter's spells must be in `setup`.
void read_orders(const Value& fighter, FighterId id, Setup& setup, Problems& problems);

// What is unmodelled, and which assumed rules can come into play. All else must be in `setup`.
void add_remarks(Setup& setup);

// The spell's own card, then those of the statuses and glyphs that it leaves.
std::vector<Card> cards_of(const Spell& spell, std::span<const Effect> effects, const Value& entry);

std::shared_ptr<const Matchup> make_matchup(Setup setup);

} // namespace rollscope::dofus
