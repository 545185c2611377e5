// What a game's description says of how its fighters are made. A fighter's kind is the entry that
// it is an instance of: its class, its vocation or its monster.
#pragma once

#include "engine/scenario/scenario.hpp"

namespace rollscope::viewer {

// The field that names the kind of a resolved fighter or a preset; null if it has none.
const Field* kind_field_of(const Game& game, const Value& fighter);

// A loadout that the game works out from the rest of the fighter unless it is given.
inline bool is_taught(const Field& field) { return field.slots && field.optional; }
bool has_taught_list(const Game& game, Side side);

// The entries that the fighter's kind lists under the key of their collection: a vocation's
// `trees`.
std::vector<std::string> named_by_kind(const Scenario& scenario, const Value& fighter,
                                       const std::string& collection);

// The preset that has this kind: the one of the same key, or else the first.
std::optional<std::string> preset_having(const Scenario& scenario, const Field& field,
                                         const std::string& key);

// The entry that a field names, be it a reference, a map, or a list or a record that holds one.
inline const Field& reference_in(const Field& field) { return field.item().head(); }

// Where the pieces of a loadout can be worn, in the game's order. Empty if the field does not say.
std::vector<std::string> places_of(const Game& game, const Field& loadout);

} // namespace rollscope::viewer
