// The one grammar of numbers, as games show them: "45,5 %", "2 640 000", "2,640,000", "2.64M".
#pragma once

#include "engine/schema/field.hpp"

#include <expected>

namespace rollscope {

// Outside quotes, 470.000 may also be how a program prints 470, so there it is ambiguous.
enum class Quoted : bool { no, yes };

// The error says what is ambiguous, and is empty for text that is no number at all. The range is
// not checked, nor that the number is whole. A percentage is the very same double as its fraction.
std::expected<double, std::string> read_number(std::string_view text, const Field& field,
                                               Quoted quoted = Quoted::no);

// A count, a seed or a position: a whole number from 0 to `most`. The error is as above, and is
// empty for any other number too.
std::expected<std::uint64_t, std::string> read_count(std::string_view text,
                                                     std::uint64_t most = limit::seed);

// A rate as text that reads back as exactly this number.
std::string as_percentage(double rate);

} // namespace rollscope
