// Cuts the text of a sheet into labels and their values, whatever its layout.
#pragma once

#include "engine/scenario/sheet/labels.hpp"

namespace rollscope {

// It begins a number that came after a dash which may or may not be its minus.
constexpr std::string_view doubtful_dash = "- ";

struct SheetPair {
    std::uint32_t line = 0;
    std::string label; // empty for a number that has none
    std::string value;
    std::string text; // as it was written
    std::string why;  // its layout has two readings, or none
};

std::vector<SheetPair> pairs_of_line(std::string_view line, std::uint32_t number,
                                     const SheetLabels& labels);

// With labels and values that are on different lines put together.
std::vector<SheetPair> pairs_of_text(std::string_view text, const SheetLabels& labels);

// Of a row of values under a row of labels that is as long. An empty cell gives nothing.
std::vector<SheetPair> pairs_of_row(std::span<const std::string> heads,
                                    std::span<const std::string> cells, std::uint32_t line);

} // namespace rollscope
