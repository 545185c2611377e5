#include "engine/formats/toml.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

// toml++ would sort the keys, which puts a fighter's name in the middle of its stats.
namespace rollscope {
namespace {

constexpr std::size_t line_width = 100;

// In a block, lines stay lines, as those of a map should.
std::string string_literal(std::string_view text, bool block) {
    std::string literal = block ? "\"\"\"\n" : "\"";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (letter == '"' || letter == '\\') literal += '\\';
        if ((byte < 0x20 || byte == 0x7F) && (!block || letter != '\n'))
            literal += fmt::format("\\u{:04X}", byte);
        else
            literal += letter;
    }
    return literal + (block ? R"(""")" : "\"");
}

std::string key_literal(std::string_view key) {
    constexpr std::string_view bare =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    const bool plain = !key.empty() && key.find_first_not_of(bare) == std::string_view::npos;
    return plain ? std::string{key} : string_literal(key, false);
}

std::string literal(const Value& value) {
    if (value.is_flag()) return value.flag() ? "true" : "false";
    if (value.is_whole()) return fmt::to_string(value.integer());
    if (value.is_number()) return fmt::to_string(value.number());
    if (value.is_text()) return string_literal(value.text(), value.text().ends_with('\n'));
    std::vector<std::string> parts;
    for (const Value& item : value.items()) parts.push_back(literal(item));
    if (value.is_list()) return fmt::format("[{}]", fmt::join(parts, ", "));
    for (const Member& member : value.members())
        if (!member.value.is_null())
            parts.push_back(key_literal(member.key) + " = " + literal(member.value));
    return parts.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(parts, ", "));
}

bool is_list_of_tables(const Value& value) {
    return !value.items().empty() && std::ranges::all_of(value.items(), &Value::is_table);
}

// A table or a list of tables gets headers at the top level, or where it is too long for a line.
bool needs_header(const Member& member, bool top_level) {
    if (member.value.members().empty() && !is_list_of_tables(member.value)) return false;
    return top_level || member.key.size() + literal(member.value).size() + 3 > line_width;
}

void write_table(std::string& out, const Value& table, const std::string& path) {
    for (const Member& member : table.members())
        if (!member.value.is_null() && !needs_header(member, path.empty()))
            out += fmt::format("{} = {}\n", key_literal(member.key), literal(member.value));
    for (const Member& member : table.members()) {
        if (!needs_header(member, path.empty())) continue;
        const std::string inner = (path.empty() ? "" : path + ".") + key_literal(member.key);
        if (member.value.is_table()) {
            out += fmt::format("\n[{}]\n", inner);
            write_table(out, member.value, inner);
        }
        for (const Value& item : member.value.items()) {
            out += fmt::format("\n[[{}]]\n", inner);
            write_table(out, item, inner);
        }
    }
}

} // namespace

std::string to_toml(const Value& table) {
    std::string out;
    write_table(out, table, "");
    return out;
}

} // namespace rollscope
