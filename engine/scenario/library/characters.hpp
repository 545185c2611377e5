// Items for the library, made from a scenario or from keys, and what a character owns.
#pragma once

#include "engine/scenario/library/library.hpp"

namespace rollscope {

// From a fighter's keys, which may have a shipped `preset`. That is flattened in, and the side and
// the cell are left out.
LibraryItem character_of(const Game& game, const Value& fighter);

// The same for one of a scenario, with what it owns and the scenario's own content that it uses.
// Orders that name that scenario's fighters or cells are left out, and `left_out` says which.
LibraryItem character_from(const Scenario& scenario, std::size_t fighter,
                           Warnings* left_out = nullptr);

// An entry of a scenario's content, shipped or not, with the scenario's own content that it uses.
// It keeps a key of the library's, and else gets an unused one.
LibraryItem entry_from(const Scenario& scenario, std::string_view collection, std::string_view key);

// `owns` is a table. For a field of the loadout it lists the pieces that the character has beside
// those that it wears: `{ charms = ["rapid-cast"] }`. A field that it leaves out is not limited.
// This is null for a fighter that is no character, or has said nothing.
const Value& owned_by(const Scenario& scenario, std::size_t fighter);
LibraryChange owning(const LibraryItem& character, Value owns); // null to say nothing

// Its `owns` with these pieces added, each as for --own: a field's name takes its limit away.
Checked<Value> owns_with(const LibraryItem& character, std::span<const Value> pieces);

} // namespace rollscope
