// Single events in words, shared by the terminal and the window.
#pragma once

#include "engine/report/roll_story.hpp"
#include "engine/report/sides.hpp"
#include "engine/timeline/timeline.hpp"

namespace rollscope {

// Of an action, a trigger, a status or a battlefield effect; its key in words if it has no card.
std::string name_at(const Timeline& timeline, EventIndex i);

// Whether such an origin is a status: one that ticks on a fighter, or fires from the ground.
bool is_status(const Event& origin);

// Whether a passive or a status brought it about, and not a skill.
bool comes_of_passive(const Timeline& timeline, EventIndex i);

// "Desert Eagle" for "Desert Eagle (legendary, perfect)", where room is short.
std::string without_aside(std::string name);

std::string lost_turn_words(const Timeline& timeline, EventIndex action); // "loses a turn to Stun"
bool is_item(const event::Reward& reward);             // and not points, such as experience
std::string reward_words(const event::Reward& reward); // "gains 12 experience"

// "Berserker → Archmage, Eclipse Slash hit 4"
std::string context_of(const Timeline& timeline, EventIndex i);

std::string title_of(const Timeline& timeline, const event::Roll& roll);   // "Critical hit"
std::string outcome_of(const Timeline& timeline, const event::Roll& roll); // "not critical"

// What is at stake: "Stun", "the change to Defence"; empty where the rule says it.
std::string stake_of(const Timeline& timeline, const event::Roll& roll);

std::string_view height_of(const event::Roll& roll);         // in its range: "low", "high"
std::string signed_decimal(double number, int max_decimals); // "−0.13"

std::string end_words(const Timeline& timeline, const event::End& end); // "Hero's side flees"

// "Berserker wins in round 14 with 12% HP"
std::string ending_of(const Timeline& timeline);

// Whether a resource changed because an enemy hit its holder, as a gauge does at every hit.
bool is_by_being_hit(const Timeline& timeline, EventIndex change);

// The chance that a chance roll or a pick had of coming out as it did. Choices of one name count
// together.
double chance_of_outcome(const event::Roll& roll);

std::string on_dice(double draw_or_chance); // "0.1321", "0.00002"

// "drew 0.1321, needs under 0.27"
std::string draw_of(const event::Roll& roll);

// The derivation that an event carries, with a name for its result: "Damage".
struct Explained {
    std::string_view result;
    const Steps* steps = nullptr;
};
std::optional<Explained> explanation_of(const Event& event);

// The ends of a range roll, where they were worked out.
std::vector<Explained> ends_of(const event::Roll& roll);

// "Berserker wins", "Draw"
std::string outcome_name(std::span<const Fighter> fighters, Outcome outcome);

std::string fight_title(const Header& header); // "A duel · seed 1 · 2 forced rolls"

std::string clock_text(Seconds time); // 1:24.0

} // namespace rollscope
