#include "engine/analysis/why/ledger.hpp"

namespace rollscope::why {

void Ledger::add(Topic topic, const About& about, EventIndex event, std::int64_t amount) {
    if (amount <= 0) return;
    Sum& sum = sums_[{topic, about}];
    sum.amount += amount;
    if (amount <= sum.largest) return;
    sum.largest = amount;
    sum.event = event;
}

void Ledger::write_to(FightCounts& counts) const {
    for (const auto& [counted, sum] : sums_) {
        const auto& [topic, about] = counted;
        counts.add({topic,
                    {about.whose, about.fighter, std::string{about.key}, std::string{about.detail}},
                    sum.amount,
                    sum.event});
    }
}

Ledger::About Ledger::one(std::optional<FighterId> id, std::string_view key,
                          std::string_view detail) const {
    if (!id) return {Whose::nobody, 0, key, detail};
    if (index(*id) >= timeline.header().fighters.size()) {
        // Which of them is "Slime 4" differs from fight to fight.
        const std::string_view name = timeline.fighter(*id).name;
        return group(*id, key,
                     detail.empty() ? name.substr(0, name.find_last_not_of(" 0123456789") + 1)
                                    : detail);
    }
    return {Whose::fighter, std::to_underlying(*id), key, detail};
}

Ledger::About Ledger::group(FighterId id, std::string_view key, std::string_view detail) const {
    if (id == me) return {Whose::fighter, std::to_underlying(id), key, detail};
    return {is_foe(id) ? Whose::foes : Whose::allies, 0, key, detail};
}

std::optional<EventIndex> action_of_blow(const Timeline& timeline, EventIndex i) {
    const auto origin = origin_of(timeline, i);
    if (!origin || !timeline[*origin].is<event::Action>()) return std::nullopt;
    return timeline.enclosing<event::Hit>(i) > origin ? origin : std::nullopt;
}

} // namespace rollscope::why
