// The parts that make up the Game, each defined in a file of its own.
#pragma once

#include "engine/games/dq9/setup.hpp"
#include "engine/sim/game.hpp"
#include "engine/sim/orders.hpp"

namespace rollscope::dq9 {

Schema schema();
std::vector<Formula> formulas();

// Takes a scenario that has passed the schema.
Checked<Setup> prepare(const Value& checked);

// The limits that `unrestricted` lifts: see Game::objection and Game::breaches.
std::optional<std::string> objection(const Candidate& candidate);
Problems breaches(const Value& fighter, const Value& content);

// Left out, `skills` are those that a member is taught, and a fight with a boss is `scripted`.
void fill_in(Value& scenario, const Value& content);

// What is left out, what may be a slip, and which guesses bear on this battle.
Remarks remarks_on(const WrittenBattle& scenario, const Setup& setup);
void remark_on_members(const WrittenBattle& scenario, const Setup& setup, Remarks& remarks);

// Some skills work otherwise for monsters than for the party.
Skill compile_skill(const WrittenSkill& entry, Side users);

// The names that the conditions of orders can use.
OrderTerms order_terms(const Setup& setup);

// Each party member's plan and priorities. Every fighter must be in `setup`.
void read_orders(const WrittenBattle& scenario, Setup& setup, Problems& problems);

// With the entry's names, basis and note, and no lines.
Card plain_card(const ContentEntry& entry, EntryKind kind, const std::string& key,
                std::string subtitle);
Card card_of(const Skill& skill, const WrittenSkill& entry);
Card card_of(const TreeEntry& tree, const Value& content);
Card card_of(const GearEntry& gear, const Value& content);
std::string effect_text(const Effect& effect);
std::string_view reach_text(Reach reach); // "all foes"
std::string bonus_line(Bonus bonus, double points);
std::string_view talent_text(Talent talent);
std::vector<Card> status_cards();

// What a fighter may do at the decision that the battle is waiting for.
std::vector<CommandChoice> legal_commands(const Setup& setup, const State& state, FighterId id);
DecisionOption option_of(const Setup& setup, const State& state, FighterId id,
                         const CommandChoice& choice);

} // namespace rollscope::dq9
