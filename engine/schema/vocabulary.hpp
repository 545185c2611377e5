// Finding the key, the choice or the entry that a user means. Letter case, accents, spaces and
// punctuation do not count, and each may be in French.
#pragma once

#include "engine/schema/field.hpp"

namespace rollscope {

// By its key, its label, its French or the game's own label.
const Field* field_named(std::span<const Field> fields, std::string_view name);

const std::string* choice_named(std::span<const std::string> choices, std::string_view name);
std::optional<bool> flag_named(std::string_view name);

// By its key, its name or its French name; an exact one wins. Several make the name doubtful.
std::vector<const Member*> entries_named(const Value& collection, std::string_view name);
const Member* entry_named(const Value& collection, std::string_view name); // none if it is doubtful

// The key of what a condition names in brackets, if that is in French.
std::optional<std::string> key_for_french(const Value& scenario, const Value& shipped,
                                          std::string_view name);

// The words of assets/french.toml for a key or a choice.
std::span<const Value> french_for(std::string_view key);
std::span<const Value> english_for(std::string_view key); // the game's own labels

} // namespace rollscope
