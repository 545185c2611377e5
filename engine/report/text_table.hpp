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

// Puts an apostrophe before each line or column that a spreadsheet would run as a formula. Figures
// such as -3, +2.5% and "+3.1 ± 0.4" stay as they are.
std::string safe_to_paste(std::string_view text);

} // namespace rollscope
