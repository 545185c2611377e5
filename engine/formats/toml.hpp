// TOML to and from Values.
#pragma once

#include "engine/base/value.hpp"

#include <filesystem>

namespace rollscope {

namespace limit {
// The parser's time and memory go by these more than by a file's size.
constexpr std::size_t toml_separators = 150'000; // = , . [, tabs and line ends, outside quotes
constexpr std::size_t toml_headers = 10'000;
constexpr std::size_t toml_quoted_bytes = std::size_t{32} << 10;
} // namespace limit

// Every Value gets its place in `source`, and tables keep the order of the text. Of the errors of
// syntax, only the first is given.
Checked<Value> parse_toml(std::string_view text, std::string source);
Checked<Value> read_toml(const std::filesystem::path& path);

enum class TomlForm : std::uint8_t {
    literal, // after an equals sign, or in brackets or braces
    header,  // the table under [a] or [[a]], or the whole file
    dotted,  // a, in `a.b = 1`
    implied, // a, in [a.b]; also the list that [[a]] adds to
};

// Where a value is written, in bytes from the start of the text.
struct TomlSpan {
    TomlForm form = TomlForm::literal;
    Origin origin; // that of its Value
    std::string key;
    std::size_t key_from = 0;
    std::size_t from = 0; // of the literal or the header
    std::size_t to = 0;
    std::vector<TomlSpan> inner;
};

struct TomlDocument {
    std::string text; // each line ends with a line feed alone
    bool had_crlf = false;
    Value value;
    TomlSpan layout;
    std::vector<std::size_t> comments; // where each begins, in order
};

Checked<TomlDocument> parse_toml_document(std::string_view text, std::string source);

// Each keeps the order of the keys, and leaves out the members that are null.
std::string to_toml(const Value& table);
std::string toml_literal(const Value& value);
std::string toml_key(std::span<const std::string> path);                         // a."b c"
std::string toml_section(std::span<const std::string> path, const Value& value); // [a] or [[a]]

} // namespace rollscope
