// Laying out a TOML list in brackets again, with the comments that it had.
#pragma once

#include "engine/formats/toml.hpp"

#include <optional>

namespace rollscope {

// For each wanted item, its position in the list as it was read.
using ItemSources = std::vector<std::optional<std::size_t>>;

// The list at `span` of `text`, with `items` in place of its own. One that took several lines gets
// a line for each item.
std::string list_in_brackets(std::string_view text, const TomlSpan& span,
                             const std::vector<std::string>& items, const ItemSources& sources);

} // namespace rollscope
