// The parts of the Game that concern gear.
#pragma once

#include "engine/games/dq9/parts.hpp"

namespace rollscope::dq9 {

// gear.cpp. Gives a skill, before it is compiled, what the weapon does to its blows.
void arm(WrittenSkill& skill, const GearEntry& weapon, bool plain_attack);

// gear_limits.cpp. See Game::objection, Game::breaches and Game::gap_in.
std::optional<std::string> objection_to_gear(const Candidate& candidate);
Problems breaches_of_gear(const WrittenCombatant& member, const Equipment& equipment);
std::optional<EntryGap> gap_in_gear(const Value& content, std::string_view key);

// gear_shortlist.cpp. See Game::shortlist.
std::vector<std::string> shortlist(const Value& content, const Value& fighter,
                                   std::string_view collection,
                                   std::span<const std::string> allowed);

// gear_remarks.cpp
void remark_on_gear(const WrittenBattle& scenario, const Setup& setup, Remarks& remarks);

} // namespace rollscope::dq9
