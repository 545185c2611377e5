#include "engine/report/text_table.hpp"

#include "engine/base/text.hpp"

#include <algorithm>

namespace rollscope {
namespace {

bool reads_as_formula(std::string_view cell) {
    if (cell.starts_with('=') || cell.starts_with('@')) return true;
    if (cell.size() < 2 || (cell[0] != '+' && cell[0] != '-')) return false;
    const std::size_t digits_end =
        std::min(cell.find_first_not_of("0123456789.,%", 1), cell.size());
    const std::string_view rest = cell.substr(digits_end);
    return digits_end == 1 || !(rest.empty() || rest.starts_with(" ± "));
}

} // namespace

std::string safe_to_paste(std::string_view text) {
    std::string safe;
    safe.reserve(text.size());
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t from = std::min(text.find_first_not_of(" \t\n", at), text.size());
        std::size_t to = from;
        while (to < text.size() && text[to] != '\n' && text[to] != '\t' &&
               !text.substr(to).starts_with("  "))
            ++to;
        const std::string_view cell = text.substr(from, to - from);
        const bool guarded = reads_as_formula(cell);
        safe.append(text.substr(at, from - at)).append(guarded ? "'" : "").append(cell);
        // The apostrophe takes a space of the padding, so that the next column stays in line.
        at = to + (guarded && text.substr(to).starts_with("   ") ? 1 : 0);
    }
    return safe;
}

std::string table_text(std::span<const TextRow> rows, std::string_view alignment) {
    std::vector<std::size_t> widths;
    for (const TextRow& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], columns(printable(row[i])));
    }
    std::string text;
    for (const TextRow& row : rows) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const bool right = i < alignment.size() && alignment[i] == 'r';
            line += (right ? pad_left : pad_right)(printable(row[i]), widths[i]) + "  ";
        }
        text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

} // namespace rollscope
