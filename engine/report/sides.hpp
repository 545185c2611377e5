// A side by the names of its fighters, for sentences that say who won.
#pragma once

#include "engine/timeline/header.hpp"

#include <span>

namespace rollscope {

// "Berserker", or for a team "Hero's side", after its first fighter.
std::string side_by_leader(std::span<const Fighter> fighters, Side side);

// "Berserker wins", "Feca, Xelor and Sadida win", or for many names "Hero's side wins".
std::string side_does(std::span<const Fighter> fighters, Side side, std::string_view predicate);

} // namespace rollscope
