// Comma-separated values for spreadsheets.
#pragma once

#include "engine/core/timeline.hpp"

namespace rollscope {

// Text is quoted where needed, and an apostrophe keeps a spreadsheet from running it as a formula.
std::string csv_row(std::span<const Value> cells);

// A row per event.
std::string to_csv(const Timeline& timeline);

} // namespace rollscope
