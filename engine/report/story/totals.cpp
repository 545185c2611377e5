#include "engine/report/story/totals.hpp"

#include "engine/base/stopping.hpp"

#include <map>

namespace rollscope {

std::vector<SourceTotal> totals_in(const Timeline& timeline, EventSpan span) {
    return totals_of(timeline, hp_changes(timeline, span));
}

std::vector<SourceTotal> totals_of(const Timeline& timeline, std::span<const HpChange> changes) {
    std::map<std::pair<std::optional<FighterId>, std::string_view>, SourceTotal> sums;
    for (const HpChange& change : changes) {
        stop_point();
        if (!is_one_of(change.kind, HpChangeKind::damage, HpChangeKind::heal)) continue;
        const std::string_view key = key_of(timeline, change);
        SourceTotal& sum = sums[{change.source, key}];
        const auto* damage = timeline[change.event].as<event::Damage>();
        if (sum.name.empty()) {
            sum = {change.source, std::string{key}, source_name(timeline, change)};
        } else if ((damage ? sum.damage : sum.healing) == 0) {
            // A key with no card may stand for a poison and for a regeneration.
            if (const std::string name = source_name(timeline, change); !sum.name.contains(name))
                sum.name += ", " + name;
        }
        (damage ? sum.damage : sum.healing) += change.amount;
        if (!damage) continue;
        sum.absorbed += change.absorbed;
        sum.overkill += change.overkill();
        if (change.source &&
            timeline.fighter(*change.source).side == timeline.fighter(change.target).side)
            sum.to_own_side += change.amount;
        ++sum.hits;
        sum.criticals += damage->critical ? 1 : 0;
    }
    std::vector<SourceTotal> totals;
    totals.reserve(sums.size());
    for (auto& [source, sum] : sums) totals.push_back(std::move(sum));
    std::ranges::stable_sort(totals, {}, [](const SourceTotal& total) {
        return std::pair{total.fighter, -(total.damage + total.healing)};
    });
    return totals;
}

} // namespace rollscope
