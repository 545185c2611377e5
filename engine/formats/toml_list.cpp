#include "engine/formats/toml_list.hpp"

#include "engine/base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace rollscope {
namespace {

// What stands between two items of a list in brackets, but for the comma.
struct ListGap {
    std::string trailing; // the comment on the line of the item before, with its blanks
    std::string lines;    // whole lines of comments, or empty ones
    std::optional<std::string> indent; // of what follows, if that begins a line
};

ListGap gap_in(std::string_view text) {
    const auto lines = split(text, '\n');
    ListGap gap;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        std::string line{lines[i]};
        if (const std::size_t comma = line.find(','); comma < line.find('#')) line.erase(comma, 1);
        if (i == 0)
            gap.trailing = line.contains('#') ? line : "";
        else if (i + 1 < lines.size())
            gap.lines += line + '\n';
        else
            gap.indent = line;
    }
    return gap;
}

std::string in_lines(const std::vector<std::string>& items, const ItemSources& sources,
                     std::vector<ListGap> gaps) {
    const std::string indent = gaps.size() > 1 ? gaps.front().indent.value_or("  ") : "  ";
    // The comments above an item that goes, or on a line that it shares, may be about others.
    for (std::size_t was = 0; was + 1 < gaps.size(); ++was) {
        if (std::ranges::contains(sources, std::optional{was})) continue;
        ListGap& next = gaps[was + 1];
        if (!gaps[was].indent && !next.trailing.empty())
            gaps[was].lines += fmt::format("{}{}\n", indent, trimmed(next.trailing));
        next.lines.insert(0, gaps[was].lines);
    }
    std::string list = '[' + gaps.front().trailing + '\n';
    for (std::size_t i = 0; i < items.size(); ++i) {
        const auto was = sources[i];
        list += fmt::format("{}{}{},{}\n", was ? gaps[*was].lines : "", indent, items[i],
                            was ? gaps[*was + 1].trailing : "");
    }
    return list + gaps.back().lines + gaps.back().indent.value_or("") + ']';
}

} // namespace

std::string list_in_brackets(std::string_view text, const TomlSpan& span,
                             const std::vector<std::string>& items, const ItemSources& sources) {
    std::vector<ListGap> gaps; // before each item, and after the last
    std::size_t at = span.from + 1;
    for (const TomlSpan& item : span.inner) {
        gaps.push_back(gap_in(text.substr(at, item.from - at)));
        at = item.to;
    }
    gaps.push_back(gap_in(text.substr(at, span.to - 1 - at)));
    if (std::ranges::none_of(gaps, [](const ListGap& gap) { return gap.indent.has_value(); }))
        return fmt::format("[{}]", fmt::join(items, ", "));
    return in_lines(items, sources, std::move(gaps));
}

} // namespace rollscope
