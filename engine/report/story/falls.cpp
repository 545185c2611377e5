#include "engine/report/story/falls.hpp"

#include "engine/base/stopping.hpp"

namespace rollscope {
namespace {

std::optional<FighterId> fighter_at(const std::map<EventIndex, FighterId>& all, EventIndex event) {
    const auto found = all.find(event);
    return found == all.end() ? std::nullopt : std::optional{found->second};
}

} // namespace

Falls::Falls(const Timeline& timeline) {
    const bool by_hp = timeline.header().is_from_another_engine();
    std::map<FighterId, std::optional<EventIndex>> down; // since when; none for one who began so
    for (const Fighter& fighter : timeline.header().fighters)
        if (fighter.hp <= 0) down[fighter.id] = std::nullopt;
    for (EventIndex i = 0; i < timeline.size(); ++i) {
        stop_point();
        const Event& event = timeline[i];
        if (const auto* defeat = event.as<event::Defeat>()) {
            if (const auto known = down.find(defeat->target); by_hp && known != down.end()) {
                if (!known->second || timeline[*known->second].time != event.time) continue;
                falls_.erase(*known->second);
            }
            down[defeat->target] = i;
            falls_[i] = defeat->target;
        } else if (const auto* revival = event.as<event::Revival>()) {
            down.erase(revival->target);
            rises_[i] = revival->target;
        } else if (const auto* arrival = event.as<event::Arrival>()) {
            if (arrival->fighter.hp > 0) down.erase(arrival->fighter.id);
        } else if (const auto* damage = event.as<event::Damage>(); damage && by_hp) {
            if (damage->hp <= 0 && down.emplace(damage->target, i).second)
                falls_[i] = damage->target;
        } else if (const auto* heal = event.as<event::Heal>(); heal && by_hp) {
            if (heal->hp > 0 && down.erase(heal->target) > 0) rises_[i] = heal->target;
        }
    }
}

std::optional<FighterId> Falls::fall_at(EventIndex event) const {
    return fighter_at(falls_, event);
}

std::optional<FighterId> Falls::rise_at(EventIndex event) const {
    return fighter_at(rises_, event);
}

} // namespace rollscope
