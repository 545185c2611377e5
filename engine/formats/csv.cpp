#include "engine/formats/csv.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/json.hpp"
#include "engine/platform/files.hpp"

#include <algorithm>

namespace rollscope {
namespace {

bool looks_like_formula(std::string_view text) {
    const std::string_view body = trimmed(text);
    return !body.empty() && std::string_view{"=+-@"}.contains(body[0]);
}

std::string csv_cell(const Value& value) {
    if (!value.is_text()) return value.is_number() || value.is_flag() ? to_json(value) : "";
    std::string text = printable(value.text());
    if (looks_like_formula(text)) text.insert(0, "'");
    if (text.find_first_of(",;\"") == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

// Takes a cell off the text, up to its separator. Nothing if its quotes are not closed just there.
std::optional<std::string> take_csv_cell(std::string_view& text, char separator) {
    const std::string ends{separator, '\r', '\n'};
    const auto take_until = [&](std::string_view signs) {
        const std::string_view part = text.substr(0, text.find_first_of(signs));
        text.remove_prefix(part.size());
        return part;
    };
    if (const std::size_t first = text.find_first_not_of(' ');
        first == std::string_view::npos || text[first] != '"')
        return std::string{take_until(ends)};
    take_until("\"");
    std::string cell;
    for (bool doubled = false; text.starts_with('"'); doubled = true) {
        text.remove_prefix(1);
        cell.append(doubled ? "\"" : "") += take_until("\"");
        if (text.empty()) return std::nullopt;
        text.remove_prefix(1);
    }
    return trimmed(take_until(ends)).empty() ? std::optional{cell} : std::nullopt;
}

char separator_of(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_of(",;\t"), text.size()));
    const std::string_view row = text.substr(0, text.find_first_of("\r\n"));
    return std::ranges::max({',', ';', '\t'}, {},
                            [&](char sign) { return std::ranges::count(row, sign); });
}

} // namespace

std::string csv_row(std::span<const Value> cells) {
    std::string row;
    for (const Value& cell : cells) row += (&cell == cells.data() ? "" : ",") + csv_cell(cell);
    return row + '\n';
}

Checked<std::vector<CsvRecord>> parse_csv(std::string_view text, char separator,
                                          const Origin& file) {
    std::vector<CsvRecord> records;
    for (std::uint32_t line = 1; !text.empty(); ++line) {
        CsvRecord record{line};
        for (bool more = true; more;) {
            auto cell = take_csv_cell(text, separator);
            if (!cell)
                return refuse({file.source, line},
                              "a cell that begins with a quote must end with one, and any quote "
                              "inside it must be doubled");
            line += static_cast<std::uint32_t>(std::ranges::count(*cell, '\n'));
            if (cell->starts_with('\'') && looks_like_formula(cell->substr(1))) cell->erase(0, 1);
            record.cells.push_back(std::move(*cell));
            more = text.starts_with(separator);
            text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
        }
        if (!std::ranges::all_of(record.cells, [](auto& cell) { return trimmed(cell).empty(); }))
            records.push_back(std::move(record));
    }
    return records;
}

Checked<std::vector<CsvRecord>> read_csv(std::string_view bytes, const Origin& file) {
    return as_utf8(bytes, file).and_then([&](std::string_view text) {
        const std::size_t named = text.starts_with('"') ? 5 : 4;
        if (text.size() <= named || lower_case(text.substr(named - 4, 4)) != "sep=")
            return parse_csv(text, separator_of(text), file);
        // The line's end stays, so that the others keep their numbers.
        return parse_csv(text.substr(std::min(text.find_first_of("\r\n"), text.size())),
                         text[named], file);
    });
}

} // namespace rollscope
