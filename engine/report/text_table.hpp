// Rows of text in columns, for a terminal or a clipboard.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rollscope {

using TextRow = std::vector<std::string>;

// Columns as wide as their widest cell. `alignment` has an l or an r for each; the default is l.
std::string table_text(std::span<const TextRow> rows, std::string_view alignment = "");

} // namespace rollscope
