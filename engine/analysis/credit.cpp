#include "engine/analysis/credit.hpp"

#include "engine/timeline/unstated.hpp"

namespace rollscope {

std::optional<EventIndex> origin_of(const Timeline& timeline, EventIndex i) {
    return timeline.enclosing<event::Action, event::Trigger, event::Status>(i);
}

std::optional<FighterId> doer_of(const Event& origin) {
    if (const auto* action = origin.as<event::Action>()) return action->actor;
    if (const auto* trigger = origin.as<event::Trigger>()) return trigger->actor;
    return origin.as<event::Status>()->held.source;
}

std::string_view key_of_deed(const Event& origin) {
    if (const auto* action = origin.as<event::Action>()) return action->key;
    if (const auto* trigger = origin.as<event::Trigger>()) return trigger->key;
    return origin.as<event::Status>()->held.key;
}

double hp_share_of(const Timeline& timeline, const Scene& scene, Side side) {
    // In another engine's log, one who has left may only be on the bench.
    const bool has_bench = timeline.header().is_from_another_engine();
    double left = 0;
    double whole = 0;
    for (const Fighter& fighter : timeline.fighters().first(scene.fighters.size())) {
        if (fighter.side != side || !is_character(fighter) ||
            (scene[fighter.id].presence == Presence::gone && !has_bench))
            continue;
        left += static_cast<double>(scene[fighter.id].hp);
        whole += static_cast<double>(scene[fighter.id].max_hp);
    }
    return whole > 0 ? left / whole : 0;
}

std::optional<FighterId> owner_of(const Timeline& timeline, const event::Roll& roll) {
    if (roll.actor == no_fighter) return std::nullopt;
    const RuleEntry* rule = timeline.rule(roll.rule);
    return rule && rule->favours_target ? roll.target.value_or(roll.actor) : roll.actor;
}

std::optional<Side> side_favoured_by(const Timeline& timeline, const event::Roll& roll) {
    const auto owner = owner_of(timeline, roll);
    if (!owner) return std::nullopt;
    const Side owners = timeline.fighter(*owner).side;
    return roll.setback ? other(owners) : owners;
}

bool is_test_of_luck(const Timeline& timeline, EventIndex i) {
    const auto* roll = timeline[i].as<event::Roll>();
    return roll && roll->kind == RollKind::chance && roll->in_doubt() &&
           (timeline.header().is_from_another_engine() || !timeline[i].cause ||
            origin_of(timeline, i));
}

} // namespace rollscope
