// Numbers as games show them: "45,5 %", "2 640 000", "2,640,000", "2.64M".
#pragma once

#include "engine/schema/field.hpp"

#include <expected>

namespace rollscope {

// The error says what is ambiguous, and is empty for text that is no number at all. The range is
// not checked. A percentage is the very same double as its fraction.
std::expected<double, std::string> read_number(std::string_view text, const Field& field);

// A rate as text that reads back as exactly this number.
std::string as_percentage(double rate);

} // namespace rollscope
