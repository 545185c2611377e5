#include "engine/sim/sheet.hpp"

#include "engine/base/figures.hpp"

#include <fmt/format.h>

namespace rollscope {

Field stat_field(const StatInfo& info) {
    Field made = field::integer(info.key, info.label, -info.most, info.most);
    made.step = info.step;
    made.percent_points = info.percent_points;
    return std::move(made).or_else(0);
}

std::vector<StatEntry> stat_entries(std::span<const StatInfo> infos) {
    std::vector<StatEntry> entries;
    entries.reserve(infos.size());
    for (const StatInfo& info : infos)
        entries.emplace_back(std::string{info.key}, std::string{info.label});
    return entries;
}

std::string bonuses_text(std::span<const int> values, std::span<const StatInfo> infos) {
    std::string text;
    for (std::size_t i = 0; i < values.size(); ++i)
        if (values[i] != 0)
            text += fmt::format("{}{} {}", text.empty() ? "" : ", ", with_sign(values[i]),
                                infos[i].label);
    return text;
}

} // namespace rollscope
