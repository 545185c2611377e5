// JSON to and from Values.
#pragma once

#include "engine/base/value.hpp"

namespace rollscope {

// The error says what is wrong; the caller knows where.
std::expected<Value, std::string> parse_json(std::string_view text);

enum class JsonLayout : bool { one_line, indented };

// A whole number is written with no fraction.
std::string to_json(const Value& value, JsonLayout layout = JsonLayout::one_line);

} // namespace rollscope
