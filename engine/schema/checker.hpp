// Checks what a user wrote against the description of its fields.
#pragma once

#include "engine/schema/vocabulary.hpp"

#include <functional>

namespace rollscope {

// `written` with its fallbacks filled in, its rates as fractions and its keys in the order of the
// description. All that is wrong with it goes to `problems`. References are looked up in `content`.
Value check(const Value& written, const Field& field, const std::string& path, const Value& content,
            Problems& problems);

// The same for one number.
Checked<double> checked_number(const Value& written, const Field& field);

// Calls `visit(field, key)` for each reference in a checked value; a key of a map has no origin.
void for_each_reference(const Value& checked, const Field& field,
                        const std::function<void(const Field&, const Value& key)>& visit);

// The keys that a reference with `among` may have in this fighter.
std::vector<std::string> keys_among(const Field& reference, const Value& fighter);

std::vector<std::string> keys_of(const std::vector<Field>& fields);
std::vector<std::string> keys_of(const Value& table);

} // namespace rollscope
