#include "engine/analysis/hp_changes.hpp"

#include "engine/base/stopping.hpp"

#include <algorithm>

namespace rollscope {
namespace {

std::optional<HpChange> change_at(const Event& event, EventIndex at, std::span<const Hp> hp) {
    using enum HpChangeKind;
    const auto before = [&](const auto* e) { return hp[index(e->target)]; };
    if (const auto* e = event.as<event::Damage>())
        return HpChange{at,          damage,    e->target, e->source, e->amount + e->absorbed,
                        e->absorbed, before(e), e->hp};
    if (const auto* e = event.as<event::Heal>())
        return HpChange{at, heal, e->target, e->source, e->amount, 0, before(e), e->hp};
    if (const auto* e = event.as<event::Revival>())
        return HpChange{at, revival, e->target, {}, e->hp, 0, before(e), e->hp};
    if (const auto* e = event.as<event::MaxHp>(); e && e->max_hp < before(e))
        return HpChange{at, max_hp, e->target, {}, before(e) - e->max_hp, 0, before(e), e->max_hp};
    return std::nullopt;
}

} // namespace

Hp HpChange::overkill() const {
    return kind == HpChangeKind::damage ? std::max<Hp>(0, amount - absorbed - before) : 0;
}

std::vector<HpChange> hp_changes(const Timeline& timeline) {
    return hp_changes(timeline, {0, timeline.size() - 1});
}

std::vector<HpChange> hp_changes(const Timeline& timeline, EventSpan span) {
    std::vector<HpChange> changes;
    if (span.first >= timeline.size()) return changes;
    std::vector<Hp> hp;
    for (const Fighter& fighter : timeline.fighters()) hp.push_back(fighter.hp);
    if (span.first > 0)
        std::ranges::transform(timeline.scene_after(span.first - 1).fighters, hp.begin(),
                               &FighterScene::hp);
    for (EventIndex i = span.first; i <= std::min(span.last, timeline.size() - 1); ++i) {
        stop_point();
        if (const auto* arrival = timeline[i].as<event::Arrival>())
            hp[index(arrival->fighter.id)] = arrival->fighter.hp;
        if (const auto change = change_at(timeline[i], i, hp))
            hp[index(change->target)] = changes.emplace_back(*change).after;
    }
    return changes;
}

std::string_view key_of(const Timeline& timeline, const HpChange& change) {
    if (const auto* damage = timeline[change.event].as<event::Damage>()) return damage->key;
    if (const auto* heal = timeline[change.event].as<event::Heal>()) return heal->key;
    return {};
}

HpCredit credit_for(const Timeline& timeline, const HpChange& change) {
    const std::string_view key = key_of(timeline, change);
    if (!change.source) return {.key = key};
    const Fighter& doer = timeline.fighter(*change.source);
    return {credited(doer), key, is_character(doer) ? std::string_view{} : doer.name};
}

} // namespace rollscope
