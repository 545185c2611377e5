// Sides, and summons with their owners, in words.
#pragma once

#include "engine/analysis/credit.hpp"

#include <span>

namespace rollscope {

// "Berserker's Eclipse Slash", or of a summon "Bite from Archmage's Flame Wolf". A deed
// with no name leaves only its doer's.
std::string as_deed_of(const Timeline& timeline, FighterId doer, std::string_view deed);

std::string kind_of_summon(const Fighter& summon); // "Flame Wolf" for "Flame Wolf (Archmage)"

// The names of a side's characters.
std::vector<std::string> names_on(std::span<const Fighter> fighters, Side side);

// "Berserker", or for a team "Hero's side", after its first fighter.
std::string side_name(std::span<const Fighter> fighters, Side side);

// "Berserker wins", "Feca, Xelor and Sadida win", or for many names "Hero's side wins".
std::string side_does(std::span<const Fighter> fighters, Side side, std::string_view predicate);

} // namespace rollscope
