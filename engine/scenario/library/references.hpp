// Walking values as a user wrote them, in English keys but not yet checked.
#pragma once

#include "engine/scenario/scenario.hpp"

namespace rollscope {

// Calls `visit` for each value that has no other inside it. The key of a map is given as a
// reference.
void for_each_written(Value& written, const Field& field,
                      const std::function<void(const Field&, Value&)>& visit);

struct EntryReference {
    std::string collection;
    Value key; // as it is written
};
std::vector<EntryReference> references_in(Value written, const Field& field);

// The description of an entry; null if the game has no such collection.
const Field* entry_field(const Game& game, std::string_view collection);

} // namespace rollscope
