// The entry that a user's copy was made from. A limit that goes by key, such as a vocation's list
// of spells, treats the copy as that one.
#pragma once

#include "engine/base/value.hpp"

namespace rollscope {

constexpr std::string_view copy_of_key = "copy_of";

// Its own key if it is no copy. The content may lack the original, as a replay's does.
inline std::string original_of(const Value& content, std::string_view collection,
                               std::string_view key) {
    const Value& original = content[collection][key][copy_of_key];
    return original.is_text() ? original.text() : std::string{key};
}

} // namespace rollscope
