// The parts that make up the Game, each defined in a file of its own.
#pragma once

#include "engine/games/dq9/setup.hpp"
#include "engine/sim/game.hpp"

namespace rollscope::dq9 {

Schema schema();
std::vector<Field> skill_fields(bool of_item);
std::vector<Formula> formulas();

// Takes a scenario that has passed the schema.
Checked<Setup> prepare(const Value& scenario);

// The limits that `unrestricted` lifts: see Game::objection and Game::breaches.
std::optional<std::string> objection(const Candidate& candidate);
Problems breaches(const Value& fighter, const Value& content);

// The keys of the spells that a member's vocation has learnt by its level.
Value spells_learnt(const Value& member, const Value& content);

// Left out, `skills` are those spells, and a fight with a boss is `scripted`.
void fill_in(Value& scenario, const Value& content);

// Whether a member's gear has that type of weapon, or a "shield". Nothing needed is always held.
bool holds(const Value& member, const Value& content, std::string_view needed);

// What is left out, what may be a slip, and which guesses bear on this battle.
Remarks remarks_on(const Value& scenario, const Setup& setup);

// `monster_of` gives the build of a monster that the skill brings into the fight.
Skill read_skill(const Value& content, std::string_view collection, std::string_view key, Side user,
                 const std::function<BuildId(const std::string&)>& monster_of);

// A party member's plan and priorities. Every fighter must be in `setup`.
void read_orders(const Value& content, const Value& fighter, FighterId id, Setup& setup,
                 Problems& problems);

Card card_of(const Skill& skill, const Value& entry);
Card gear_card(const Value& entry, std::string_view key);
std::vector<Card> status_cards();

std::shared_ptr<const Matchup> make_matchup(Setup setup);

} // namespace rollscope::dq9
