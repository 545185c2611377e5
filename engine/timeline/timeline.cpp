#include "engine/timeline/timeline.hpp"

#include "engine/base/stopping.hpp"

#include <algorithm>

namespace rollscope {
namespace {

// A large scene is kept less often, so that keyframes never outweigh the events between them.
std::size_t events_to_next_keyframe(const Scene& scene) {
    constexpr std::size_t fewest = 256;
    constexpr std::size_t cells_to_a_part = 16;
    std::size_t parts = 0;
    for (const FighterScene& fighter : scene.fighters) {
        parts += 1 + fighter.stats.size() + fighter.resources.size() + fighter.statuses.size();
        for (const StatValue& stat : fighter.stats) parts += stat.modifiers.size();
    }
    for (const event::Battlefield& effect : scene.battlefield)
        parts += 1 + effect.cells.size() / cells_to_a_part;
    return std::max(fewest, parts);
}

// Another engine's log need not say that a fighter at 0 HP falls, or that it is healed back up.
void advance(Scene& scene, const Event& event, const Header& header) {
    scene.apply(event);
    if (!header.is_from_another_engine()) return;
    const auto change = [&](FighterId id, Presence from, Presence to) {
        if (scene[id].presence == from) scene.fighters[index(id)].presence = to;
    };
    if (const auto* damage = event.as<event::Damage>(); damage && damage->hp <= 0)
        change(damage->target, Presence::standing, Presence::defeated);
    if (const auto* heal = event.as<event::Heal>(); heal && heal->hp > 0)
        change(heal->target, Presence::defeated, Presence::standing);
    // Nor that one who is slain outright, with no damage, has none left.
    if (const auto* defeat = event.as<event::Defeat>())
        scene.fighters[index(defeat->target)].hp = 0;
}

} // namespace

Timeline::Timeline(Header header, std::vector<Event> events)
    : header_(std::move(header)), events_(std::move(events)), fighters_(header_.fighters) {
    Scene scene = Scene::opening(header_);
    for (EventIndex i = 0, keyframe_due = 0; i < events_.size(); ++i) {
        stop_point();
        if (i == keyframe_due) {
            keyframes_.emplace_back(i, scene);
            keyframe_due += events_to_next_keyframe(scene);
        }
        advance(scene, events_[i], header_);
        if (events_[i].is<event::Roll>()) rolls_.push_back(i);
        if (const auto* arrival = events_[i].as<event::Arrival>();
            arrival && index(arrival->fighter.id) >= fighters_.size())
            fighters_.push_back(arrival->fighter);
    }
}

const event::End* Timeline::end() const {
    // Another engine may go on to tell the spoils. This is asked in every frame, so it is bounded.
    const std::size_t reach = header_.is_from_another_engine() ? 256 : 1;
    for (std::size_t back = 1; back <= std::min(reach, size()); ++back)
        if (const auto* ending = events_[size() - back].as<event::End>()) return ending;
    return nullptr;
}

Scene Timeline::scene_after(EventIndex i) const {
    const auto after = std::ranges::upper_bound(keyframes_, i, {}, &Keyframe::before);
    const Keyframe& keyframe = keyframes_.at(after - keyframes_.begin() - 1);
    Scene scene = keyframe.scene;
    for (EventIndex next = keyframe.before; next <= i; ++next)
        advance(scene, events_.at(next), header_);
    return scene;
}

std::optional<EventIndex> Timeline::result_of(EventIndex roll) const {
    std::optional<EventIndex> parent = events_[roll].cause;
    for (EventIndex i = roll + 1; i < size() && events_[i].time == events_[roll].time; ++i) {
        const Event& next = events_[i];
        if (next.cause == roll) {
            if (!next.is<event::Hit>()) return i;
            parent = i; // a roll that several hits share leads to the first
            continue;
        }
        if (next.cause != parent) break;
        if (next.is<event::Damage, event::Heal, event::Miss>()) return i;
        if (!next.is<event::Roll, event::Status>()) break;
    }
    // The pick of a move, a target or who goes first causes no event, and shows in the next.
    if (events_[roll].as<event::Roll>()->kind != RollKind::pick) return std::nullopt;
    EventIndex next = roll;
    while (next + 1 < size() && events_[next].is<event::Roll>()) ++next;
    if (events_[next].is<event::Decision, event::Action, event::Turn>()) return next;
    return std::nullopt;
}

const Card* Timeline::card(EntryKind kind, std::string_view key,
                           std::optional<FighterId> owner) const {
    // A summon's cards are under its owner.
    if (owner && index(*owner) < fighters_.size()) owner = fighter(*owner).owner.value_or(*owner);
    const Card* best = nullptr;
    for (const Card& card : header_.cards) {
        if (card.kind != kind || card.key != key) continue;
        if (card.owner == owner) return &card;
        if (!best) best = &card;
    }
    return best;
}

const Card* Timeline::card_of(EventIndex i) const {
    if (const auto* action = events_[i].as<event::Action>()) {
        const bool skip = action->kind == ActionKind::skip;
        return card(skip ? EntryKind::status : EntryKind::skill, action->key, action->actor);
    }
    if (const auto* trigger = events_[i].as<event::Trigger>())
        return card(trigger->kind, trigger->key, trigger->actor);
    if (const auto* status = events_[i].as<event::Status>())
        return card(EntryKind::status, status->held.key, status->held.source);
    if (const auto* effect = events_[i].as<event::Battlefield>())
        return card(EntryKind::status, effect->key, effect->source);
    return nullptr;
}

const RuleEntry* Timeline::rule(std::string_view key) const {
    const auto found = std::ranges::find(header_.rules, key, &RuleEntry::key);
    return found == header_.rules.end() ? nullptr : &*found;
}

} // namespace rollscope
