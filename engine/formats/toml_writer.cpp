#include "engine/formats/toml.hpp"

#include <fmt/format.h>
#include <toml11/serializer.hpp>
#include <toml11/types.hpp>

#include <algorithm>

// The library writes. This chooses between its forms: headers or braces, one line or several.
namespace rollscope {
namespace {

using TomlOutput = toml::ordered_value;

constexpr std::size_t longest_inline = 80; // with a key, about a line of 100 columns

bool is_list_of_tables(const Value& value) {
    return !value.items().empty() && std::ranges::all_of(value.items(), &Value::is_table);
}

// 15 digits give back any number that was typed with no more, and 17 any other.
TomlOutput float_output(double number) {
    const std::string shortest = fmt::to_string(number);
    const std::string digits = shortest.substr(0, shortest.find('e'));
    toml::floating_format_info format;
    format.prec = 15;
    const std::size_t first = std::min(digits.find_first_of("123456789"), digits.size());
    if (digits.size() - first > format.prec) format.prec = 17;
    return {number, format};
}

TomlOutput inline_output(const Value& value) {
    if (value.is_flag()) return value.flag();
    if (value.is_whole()) return value.integer();
    if (value.is_number()) return float_output(value.number());
    if (value.is_text()) {
        // Lines stay lines, as those of a map should.
        if (!value.text().ends_with('\n')) return value.text();
        return {value.text(), toml::string_format_info{toml::string_format::multiline_basic, true}};
    }
    if (value.is_list()) {
        toml::ordered_array items;
        for (const Value& item : value.items()) items.push_back(inline_output(item));
        return {std::move(items), toml::array_format_info{toml::array_format::oneline}};
    }
    toml::ordered_table members;
    for (const auto& [key, member] : value.members())
        if (!member.is_null()) members.emplace(key, inline_output(member));
    return {std::move(members), toml::table_format_info{toml::table_format::oneline}};
}

// A table or a list of tables gets headers at the top level, or where it is too long for a line.
TomlOutput section_output(const Value& value, bool top_level) {
    if (value.is_list()) {
        toml::ordered_array items;
        for (const Value& item : value.items()) {
            items.push_back(section_output(item, false));
            items.back().as_table_fmt().fmt = toml::table_format::multiline;
        }
        return {std::move(items), toml::array_format_info{toml::array_format::array_of_tables}};
    }
    toml::ordered_table members;
    bool only_headers = true;
    for (const auto& [key, member] : value.members()) {
        if (member.is_null()) continue;
        const bool header = (!member.members().empty() || is_list_of_tables(member)) &&
                            (top_level || toml_literal(member).size() > longest_inline);
        members.emplace(key, header ? section_output(member, false) : inline_output(member));
        only_headers &= header;
    }
    const auto form = only_headers && !members.empty() ? toml::table_format::implicit
                                                       : toml::table_format::multiline;
    return {std::move(members), toml::table_format_info{form}};
}

std::string without_last_blank_line(std::string text) {
    if (text.ends_with("\n\n")) text.pop_back();
    return text;
}

} // namespace

std::string to_toml(const Value& table) {
    return without_last_blank_line(toml::format(section_output(table, true)));
}

std::string toml_literal(const Value& value) {
    // Without a key, the library would write a table as a whole file.
    return toml::format("key", inline_output(value));
}

std::string toml_key(std::span<const std::string> path) {
    const std::string header = toml_section(path, Value::Table{});
    return header.substr(1, header.rfind(']') - 1);
}

std::string toml_section(std::span<const std::string> path, const Value& value) {
    const std::vector<std::string> keys{path.begin(), path.end()};
    return without_last_blank_line(toml::format(keys, section_output(value, false)));
}

} // namespace rollscope
