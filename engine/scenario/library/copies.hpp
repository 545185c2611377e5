// The copies of library items that a scenario carries in its own [content]. Once it has a copy,
// that counts, whatever becomes of the library.
#pragma once

#include "engine/scenario/library/library.hpp"

namespace rollscope {

// Copies in whatever a scenario refers to as "my/..." and neither it nor `known` has. Resolving
// does this. The scenario's keys are in English.
void copy_from_library(Value& written, const Game& game, const Value& known, Problems& problems);

// Writes each fighter's reference to a copy as that copy's exact key, so that no library can give
// it another meaning. Resolving does this too.
void spell_copies_exactly(Value& written, const Game& game, const Value& known);

// Drops the copies of the characters that `before` had in the fight and `written` has not, so that
// choosing one again gets it as it is then. What only they carried goes with them.
void drop_departed_copies(Value& written, const Game& game, const Value& before);

// Puts the item into a scenario as written, in place of any older copy.
Checked<void> put_copy(Value& written, const LibraryItem& item);

// The scenario with a copy of each of these that is the library's, whether or not it refers to it.
// Each is text whose origin is where it was typed.
Checked<Scenario> with_copies(const Scenario& scenario, std::string_view collection,
                              std::span<const Value> keys);

// The key of the character that the fighter has as its preset; empty if it has none.
std::string character_key(const Scenario& scenario, std::size_t fighter);

// Whether the scenario has a copy of the item that the library's no longer matches.
bool has_stale_copy(const Scenario& scenario, const LibraryItem& item);

// Lists the scenario's copies under a report's key `copies`, each once. With none it adds no key.
Value with_copies_listed(Value report, const Scenario& scenario);

} // namespace rollscope
