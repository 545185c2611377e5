#include "engine/report/story/totals.hpp"

#include "engine/base/stopping.hpp"
#include "engine/report/english.hpp"
#include "engine/report/sides.hpp"
#include "engine/report/wording.hpp"

#include <map>
#include <set>

namespace rollscope {
namespace {

// The name of a source. It leads with what the commentary and the recaps call its blows, so that a
// reader meets one name for one thing: "Mark (Blade of Judgment)", "Meteoric Flames with Burn".
class SourceNamer {
public:
    void add(const Timeline& timeline, const HpChange& change) {
        // Names are slow to find, and changes that come about alike have the same.
        if (!met_.emplace(key_of_origin(timeline, change), change.is_loss()).second) return;
        const std::string credited = source_name(timeline, change);
        const std::string blow = blow_name(timeline, change);
        const bool direct = blow.empty() || blow == without_aside(credited);
        if (!direct) behind_statuses_ = without_aside(credited);
        std::vector<std::string>& list = direct ? direct_ : statuses_;
        const std::string& found = direct ? credited : blow;
        constexpr std::size_t most_names = 3;
        if (list.size() <= most_names && !std::ranges::contains(list, found))
            list.push_back(list.size() < most_names ? found : "others");
    }

    std::string name() const {
        if (statuses_.empty()) return listed(direct_);
        return direct_.empty() ? listed(statuses_) + " (" + behind_statuses_ + ")"
                               : without_aside(listed(direct_)) + " with " + listed(statuses_);
    }

private:
    static std::string_view key_of_origin(const Timeline& timeline, const HpChange& change) {
        const auto origin = origin_of(timeline, change.event);
        return origin ? key_of_deed(timeline[*origin]) : std::string_view{};
    }

    std::set<std::pair<std::string_view, bool>> met_;
    std::vector<std::string> direct_; // several only where a key has no card
    std::vector<std::string> statuses_;
    std::string behind_statuses_;
};

} // namespace

std::string source_with_owner(const Timeline& timeline, const SourceTotal& source) {
    const std::string name =
        source.fighter && source.is_unnamed() ? "" : without_aside(source.name);
    return source.fighter ? as_deed_of(timeline, source.summon.value_or(*source.fighter), name)
                          : name;
}

std::vector<SourceTotal> totals_in(const Timeline& timeline, EventSpan span) {
    return totals_of(timeline, hp_changes(timeline, span));
}

std::vector<SourceTotal> totals_of(const Timeline& timeline, std::span<const HpChange> changes) {
    // The summons of one name count together. A log's nameless damage and healing do not.
    using Source = std::tuple<std::optional<FighterId>, std::string_view, std::string_view, bool>;
    std::map<Source, std::pair<SourceTotal, SourceNamer>> sums;
    for (const HpChange& change : changes) {
        stop_point();
        if (!is_one_of(change.kind, HpChangeKind::damage, HpChangeKind::heal)) continue;
        const auto [fighter, key, summon] = credit_for(timeline, change);
        const bool apart =
            key.empty() && !change.is_loss() && timeline.header().is_from_another_engine();
        auto& [sum, namer] = sums[{fighter, key, summon, apart}];
        if (fighter != change.source && !sum.summon) sum.summon = change.source;
        namer.add(timeline, change);
        const auto* damage = timeline[change.event].as<event::Damage>();
        (damage ? sum.damage : sum.healing) += change.amount;
        if (!damage) continue;
        sum.absorbed += change.absorbed;
        sum.overkill += change.overkill();
        if (fighter && timeline.fighter(*fighter).side == timeline.fighter(change.target).side)
            sum.to_own_side += change.amount;
        ++sum.hits;
        sum.criticals += damage->critical ? 1 : 0;
    }
    std::vector<SourceTotal> totals;
    totals.reserve(sums.size());
    for (const auto& [source, named_sum] : sums) {
        SourceTotal& total = totals.emplace_back(named_sum.first);
        total.fighter = std::get<0>(source);
        total.key = std::get<1>(source);
        total.name = named_sum.second.name();
        if (total.summon)
            total.name = without_aside(total.name) + " (" +
                         kind_of_summon(timeline.fighter(*total.summon)) + ")";
    }
    std::ranges::stable_sort(totals, {}, [](const SourceTotal& total) {
        return std::pair{total.fighter, -(total.damage + total.healing)};
    });
    return totals;
}

} // namespace rollscope
