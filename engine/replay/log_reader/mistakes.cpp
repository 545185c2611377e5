#include "engine/replay/log_reader/mistakes.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope::log_reader {

void Mistakes::move_to(std::uint32_t line, std::uint32_t column) {
    where_.line = line;
    where_.column = column;
}

void Mistakes::add(std::string what) {
    constexpr std::size_t most_kinds = 50;
    constexpr std::size_t most_in_all = 50'000;
    if (enough_) return;
    // Messages that differ only in their numbers come from one line of the user's program.
    std::string pattern = what;
    std::erase_if(pattern, [](char c) { return (c >= '0' && c <= '9') || c == '.' || c == '-'; });
    const auto same = std::ranges::find_if(found_, [&](const Found& one) {
        return one.pattern == pattern &&
               (one.first.where.line != where_.line || one.first.where.column != where_.column);
    });
    if (same == found_.end())
        found_.push_back({{where_, std::move(what)}, std::move(pattern), {}});
    else if (same->other_lines.empty() || same->other_lines.back() != where_.line)
        same->other_lines.push_back(where_.line);
    if (found_.size() == most_kinds || ++count_ == most_in_all)
        add_last("there are too many errors, so the rest of the log was not read");
}

void Mistakes::add_last(std::string what) {
    if (!enough_) found_.push_back({{where_, std::move(what)}, {}, {}});
    enough_ = true;
}

Problems Mistakes::problems() const {
    constexpr std::size_t most_listed = 3;
    Problems all;
    for (const Found& one : found_) {
        std::string& what = all.emplace_back(one.first).what;
        const std::size_t others = one.other_lines.size();
        for (std::size_t i = 0; i < std::min(others, most_listed); ++i)
            what += i == 0 ? fmt::format(" (also on line{} {}", others == 1 ? "" : "s",
                                         one.other_lines[i])
                           : fmt::format(", {}", one.other_lines[i]);
        if (others > most_listed) what += fmt::format(" and {} more", others - most_listed);
        if (others > 0) what += ')';
    }
    return all;
}

} // namespace rollscope::log_reader
