#include "engine/report/story/totals.hpp"

#include <map>
#include <ranges>

namespace rollscope {

std::vector<SourceTotal> totals_in(const Timeline& timeline, EventSpan span) {
    std::map<std::pair<std::optional<FighterId>, std::string_view>, SourceTotal> sums;
    for (EventIndex i = span.first; i <= span.last; ++i) {
        if (const auto* damage = timeline[i].as<event::Damage>())
            sums[{damage->source, damage->key}].damage += damage->amount + damage->absorbed;
        if (const auto* heal = timeline[i].as<event::Heal>())
            sums[{heal->source, heal->key}].healing += heal->amount;
    }
    std::vector<SourceTotal> totals;
    for (const auto& [source, sum] : sums) {
        const auto& [fighter, key] = source;
        const Card* card = nullptr;
        for (const EntryKind kind : {EntryKind::skill, EntryKind::passive, EntryKind::status})
            if (!card) card = timeline.card(kind, key, fighter);
        totals.emplace_back(fighter, std::string{key}, card ? card->name : std::string{key},
                            sum.damage, sum.healing);
    }
    std::ranges::stable_sort(totals, {}, [](const SourceTotal& total) {
        return std::pair{total.fighter, -(total.damage + total.healing)};
    });
    return totals;
}

} // namespace rollscope
