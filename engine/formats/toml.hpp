// TOML to and from Values.
#pragma once

#include "engine/base/value.hpp"

#include <filesystem>
#include <optional>

namespace rollscope {

// Every Value gets its line in `source`, and tables keep the order of the text.
Checked<Value> parse_toml(std::string_view text, std::string source);
Checked<Value> read_toml(const std::filesystem::path& path);

// Leaves out each line that is not TOML, so that the rest can be checked too. Nothing where it
// cannot go on.
std::optional<Value> parse_toml_around_errors(std::string text, const std::string& source,
                                              Problems& problems);

// Keeps the order of the keys.
std::string to_toml(const Value& table);

} // namespace rollscope
