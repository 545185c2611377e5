// What all cards are put together from.
#pragma once

#include "engine/games/sword_x_staff/cards/phrases.hpp"
#include "engine/games/sword_x_staff/content/written.hpp"

namespace rollscope::sxs {

constexpr std::string_view assumed_fantomon_stats =
    "The Fantomon's stats that the scenario does not give are assumed: half its owner's HP, ATK "
    "and DEF, and all its SPD.";

// With no lines yet.
Card begin_card(EntryKind kind, const CardEntry& entry, bool on_grid);

// "Mage Technique · Fire · CD 1 · Divine rank 22, level 127"
std::string subtitle(std::string kind, Lines facts, const Scaling& scaling);

// Unless its note has that already.
void add_note(Card& card, std::string_view note);

// A card repeats those of its parts, so that nothing hides behind a name.
void add_part(Card& card, const Card& part);

} // namespace rollscope::sxs
