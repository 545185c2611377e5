// The cards of summons and Fantomon.
#pragma once

#include "engine/games/sword_x_staff/content/scaling.hpp"
#include "engine/games/sword_x_staff/content/sheet.hpp"
#include "engine/games/sword_x_staff/content/written_companions.hpp"
#include "engine/timeline/header.hpp"

namespace rollscope::sxs {

// It has its collection before it, since a Charm's card is of the same kind.
template <std::derived_from<CompanionEntry> Entry>
std::string card_key_of(const Entry& entry) {
    return std::string{Entry::collection} + '/' + entry.key;
}

// It tells of its Techniques and Charms too. `scaling` is that of the skill that summons it.
Card summon_card(const SummonEntry& entry, Scaling scaling, const Value& content);

// A replay has cards for its support and its skills, and a picker adds them to this one.
Card fantomon_card(const FantomonEntry& entry, const WrittenFantomon& written, const Sheet& owner,
                   Scaling scaling);
void add_skills(Card& card, const FantomonEntry& entry, Scaling scaling, const Value& content);

// For the card of a support that strikes, since a young Fantomon has no card on the board.
void add_fantomon_atk(Card& support, const WrittenFantomon& written, double atk);

} // namespace rollscope::sxs
