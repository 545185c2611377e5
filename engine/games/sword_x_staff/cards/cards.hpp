// The cards of Techniques, Charms and statuses, written from the figures that the rules use.
#pragma once

#include "engine/games/sword_x_staff/content/compiler.hpp"

namespace rollscope::sxs {

namespace stage_key {
constexpr std::string_view balance = "beauty-of-balance-1";
constexpr std::string_view governor = "beauty-of-balance-2";
constexpr std::string_view damage_ramp = "swift-resolution-1";
constexpr std::string_view healing_ramp = "swift-resolution-2";
} // namespace stage_key

// The card of a Technique or Charm, then those of its follow-ups, statuses and summons.
std::vector<Card> cards_of(const Ability& ability, const TechniqueEntry& entry, Circumstances given,
                           const Value& content);
std::vector<Card> cards_of(const Ability& ability, const CharmEntry& entry, Circumstances given,
                           const Value& content);

std::vector<Card> stage_cards();

} // namespace rollscope::sxs
