// The Builds of a character's summons and Fantomon.
#pragma once

#include "engine/games/sword_x_staff/content/build_maker.hpp"
#include "engine/games/sword_x_staff/content/written_companions.hpp"

namespace rollscope::sxs {

// `model` is the sheet of its owner, or for a decoy of its enemy.
Sheet summon_sheet(const SummonEntry& entry, const Sheet& model, Scaling scaling);
Sheet fantomon_sheet(const FantomonStats& given, const Sheet& owner);
Scaling fantomon_scaling(const WrittenFantomon& written, Scaling usual);

// Whether a stat that can count in a fight is left out. A young one has use only for its ATK.
bool has_assumed_stats(const WrittenFantomon& written);

// Gives a character who is being made its Fantomon's support, and makes the adult form. `usual` is
// the rank and level of the character's skills. Off the grid it only checks what is written.
void give_fantomon(const Preparation& preparation, const Character& character, Scaling usual,
                   BuildMaker& owner, Fighter& shown);

// Those of every character. The characters are the Setup's `builds` that are given, by id.
void make_summons(const Preparation& preparation, std::span<const Build* const> characters);

} // namespace rollscope::sxs
