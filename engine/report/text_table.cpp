#include "engine/report/text_table.hpp"

#include "engine/base/text.hpp"

#include <algorithm>

namespace rollscope {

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
