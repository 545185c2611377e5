// Comma-separated values for spreadsheets.
#pragma once

#include "engine/base/value.hpp"

namespace rollscope {

// Text is quoted where needed, and an apostrophe keeps a spreadsheet from running it as a formula.
std::string csv_row(std::span<const Value> cells);

} // namespace rollscope
