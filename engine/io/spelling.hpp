// Puts what a user wrote into the keys of its description, before presets and content merge with
// it.
#pragma once

#include "engine/core/field.hpp"

namespace rollscope {

// A person may mean a percentage by a large bare number. A program means the fraction.
enum class Author : bool { program, person };

// What is unknown is left as it is, for the checker to report. Large rates become percentages, so
// that the result is not ambiguous when it is saved. Entries are looked up in `content`.
void respell(Value& written, const Field& field, const Value& content, Author author,
             Problems& problems);

// The description of a member, and its key as that spells it. `at` tells which case a variant is.
const Field* respell_key(std::string& key, const Field& field, const Value& at,
                         const Value& content);

} // namespace rollscope
