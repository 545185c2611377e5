#include "engine/formats/csv.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/json.hpp"

namespace rollscope {
namespace {

std::string csv_cell(const Value& value) {
    if (!value.is_text()) return value.is_number() || value.is_flag() ? to_json(value) : "";
    std::string text = printable(value.text());
    if (const auto body = trimmed(text);
        !body.empty() && std::string_view{"=+-@"}.contains(body[0]))
        text.insert(0, "'");
    if (text.find_first_of(",;\"") == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

} // namespace

std::string csv_row(std::span<const Value> cells) {
    std::string row;
    for (const Value& cell : cells) row += (&cell == cells.data() ? "" : ",") + csv_cell(cell);
    return row + '\n';
}

} // namespace rollscope
