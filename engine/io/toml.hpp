// TOML to and from Values.
#pragma once

#include "engine/core/value.hpp"

#include <filesystem>

namespace rollscope {

// Every Value gets its line in `source`, and tables keep the order of the text.
Checked<Value> parse_toml(std::string_view text, std::string source);
Checked<Value> read_toml(const std::filesystem::path& path);

// Keeps the order of the keys.
std::string to_toml(const Value& table);

} // namespace rollscope
