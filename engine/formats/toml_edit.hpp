// Changing a TOML file in place. The library's own writer moves or drops comments and respells
// what it reads, so it writes only the parts that are new.
#pragma once

#include "engine/formats/toml.hpp"

#include <optional>

namespace rollscope {

// The document's text, changed to say `wanted` where that differs from `read`; none if
// nothing does.
//
// `read` is the document's value, whose keys and literals the caller may have respelled as long as
// the origins stay. An item of a list in `wanted` is the item of `read` that has its line and
// column, and is new if none has.
//
// What is removed takes the comments on its own lines with it, and a header those just above it.
std::optional<std::string> edited_toml(const TomlDocument& document, const Value& read,
                                       const Value& wanted);

} // namespace rollscope
