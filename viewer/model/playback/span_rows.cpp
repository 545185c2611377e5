#include "viewer/model/playback/span_rows.hpp"

#include <algorithm>
#include <ranges>

namespace rollscope::viewer {

std::vector<SpanRow> span_rows(const Timeline& timeline, EventSpan span) {
    std::vector<std::vector<SpanRow>> groups;
    for (SourceTotal& total : totals_in(timeline, span)) {
        if (total.damage == 0 && total.healing == 0) continue;
        const Fighter* fighter = total.fighter ? &timeline.fighter(*total.fighter) : nullptr;
        const auto side = fighter ? std::optional{fighter->side} : std::nullopt;
        if (groups.empty() || groups.back().front().fighter != total.fighter)
            groups.push_back(
                {{true, total.fighter, side, fighter ? fighter->name : "Nobody's doing"}});
        groups.back().front().damage += total.damage;
        groups.back().front().healing += total.healing;
        groups.back().emplace_back(false, total.fighter, side, std::move(total.name), total.damage,
                                   total.healing);
    }
    std::ranges::stable_sort(groups, std::greater{}, [](const std::vector<SpanRow>& group) {
        return group.front().damage + group.front().healing;
    });
    std::vector<SpanRow> rows;
    std::ranges::move(groups | std::views::join, std::back_inserter(rows));
    return rows;
}

} // namespace rollscope::viewer
