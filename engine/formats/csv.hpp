// Comma-separated values for spreadsheets.
#pragma once

#include "engine/base/value.hpp"

namespace rollscope {

// Text is quoted where needed, and an apostrophe keeps a spreadsheet from running it as a formula.
std::string csv_row(std::span<const Value> cells);

struct CsvRecord {
    std::uint32_t line = 0; // where it begins
    std::vector<std::string> cells;
};

// As RFC 4180 has it, with any end of line. Blank rows are left out, and so is the apostrophe that
// `csv_row` adds.
Checked<std::vector<CsvRecord>> parse_csv(std::string_view text, char separator,
                                          const Origin& file);

// A whole file in UTF-8. Its separator is the one that a first line such as "sep=;" names, or else
// the commonest of comma, semicolon and tab in the first row that has any.
Checked<std::vector<CsvRecord>> read_csv(std::string_view bytes, const Origin& file);

} // namespace rollscope
