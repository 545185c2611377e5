// What the texts of results are made of, in the terminal and on the clipboard alike.
#pragma once

#include "engine/report/text_table.hpp"
#include "engine/scenario/differences.hpp"
#include "engine/scenario/trust.hpp"

namespace rollscope {

std::string remark_text(const std::optional<std::string>& remark); // a paragraph, if there is one
std::string bar_of(double length);                                 // in characters
std::string edits_text(std::span<const Edit> edits);
std::string assumptions_text(const Trust& trust); // a list under a heading, if there are any

// A result as it is passed on: under the title unless its first line has that, and over its
// warnings and assumptions.
std::string standalone_text(std::string_view title, std::string_view body, const Trust& trust);

} // namespace rollscope
