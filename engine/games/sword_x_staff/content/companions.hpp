// The Builds of a character's summons and Fantomon.
#pragma once

#include "engine/games/sword_x_staff/content/build_maker.hpp"
#include "engine/games/sword_x_staff/content/written_companions.hpp"

namespace rollscope::sxs {

// Of its Techniques and Charms. Its name is the content's own, which outlives the entry.
template <std::derived_from<CompanionEntry> Entry>
Circumstances circumstances_of(const Entry& entry, Scaling scaling, const Value& content) {
    return {.scaling = scaling, .companion = content[Entry::collection][entry.key]["name"].text()};
}

inline Circumstances of_support(const FantomonEntry& entry, Scaling scaling, const Value& content) {
    Circumstances given = circumstances_of(entry, scaling, content);
    given.fantomon_support = true;
    return given;
}

// `model` is the sheet of its owner, or for a decoy of its enemy.
Sheet summon_sheet(const SummonEntry& entry, const Sheet& model, Scaling scaling);
Sheet fantomon_sheet(const FantomonStats& given, const Sheet& owner);
Scaling fantomon_scaling(const WrittenFantomon& written, Scaling usual);

// An entry with no support and no adult form stands for having no Fantomon.
inline bool is_none(const FantomonEntry& entry) { return !entry.support && !entry.gauge_full; }

// Whether a stat that can count in a fight is left out. A young one has use only for its ATK.
bool has_assumed_stats(const WrittenFantomon& written);

// Gives a character who is being made its Fantomon's support, and makes the adult form. `usual` is
// the rank and level of the character's skills. Off the grid it only checks what is written.
void give_fantomon(const Preparation& preparation, const Character& character, Scaling usual,
                   BuildMaker& owner, Fighter& shown);

// Those of every character. The characters are the Setup's `builds` that are given, by id.
void make_summons(const Preparation& preparation, std::span<const Build* const> characters);

} // namespace rollscope::sxs
