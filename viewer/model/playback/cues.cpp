#include "viewer/model/playback/cues.hpp"

#include "engine/report/sides.hpp"
#include "engine/timeline/unstated.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <ranges>

namespace rollscope::viewer {
namespace {

// All in seconds.
constexpr double run_time = 0.26;
constexpr double strike_time = 0.07;
constexpr double reaction_time = 0.38;
constexpr double fall_time = 0.45;
constexpr double trail_hold = 0.55;
constexpr double trail_drain = 0.35;
constexpr double glow_time = 0.7;
constexpr double vanish_time = 0.4;
constexpr double lying_time = 1.1; // of a summon, before it vanishes

// Endless events can share one time, so what looks back by time also stops after this many.
constexpr std::size_t most_looked_back = 512;

double now_of(const Playback& playback) { return playback.playhead().time.count(); }

// 1 at the latest event that `wanted` accepts, and 0 once `life` has passed.
double afterglow(const Playback& playback, double life, const auto& wanted) {
    const EventIndex last = playback.playhead().event;
    for (EventIndex i = last + 1; i-- > last - std::min<EventIndex>(last, most_looked_back);) {
        const Event& event = playback.timeline()[i];
        const double age = now_of(playback) - Seconds{event.time}.count();
        if (age >= life) break;
        if (wanted(event)) return 1 - age / life;
    }
    return 0;
}

// Those that have happened, from `since` on.
std::span<const HitMark> marks_since(const Playback& playback, Seconds since) {
    const auto near = playback.tracks().impacts_between(since, playback.playhead().time);
    const auto past = up_to_event(near, playback.playhead().event);
    return past.last(std::min(past.size(), most_looked_back));
}

struct Beats {
    std::optional<double> last; // the block's hit before the playhead
    std::optional<double> next;
};

Beats beats_of(const Playback& playback, const Block& block) {
    const auto own = static_cast<std::size_t>(&block - playback.tracks().blocks.data());
    const auto marks = playback.tracks().impacts_between(block.start, block.end);
    const auto due = std::ranges::upper_bound(marks, playback.playhead().time, {}, &HitMark::time);
    const auto nearest_of = [&](const auto& side) -> std::optional<double> {
        for (const HitMark& impact : side | std::views::take(most_looked_back))
            if (impact.block == own && impact.is_blow()) return impact.time.count();
        return std::nullopt;
    };
    return {nearest_of(std::span{marks.begin(), due} | std::views::reverse),
            nearest_of(std::span{due, marks.end()})};
}

// The arm comes down exactly on each hit, and winds up again in the gap before the next.
double swing_at(double now, const Block& block, const Beats& beats) {
    const double from = beats.last.value_or(block.start.count());
    const double struck = beats.last ? -1 : 0;
    if (!beats.next)
        return struck * (1 - ease(now, from + 0.12, std::max(from + 0.13, block.end.count())));
    const double gap = *beats.next - from;
    const double release = *beats.next - std::min(strike_time, gap * 0.4);
    const double height = std::min(1.0, 0.2 + gap * 2.5);
    if (now < release) return std::lerp(struck, height, ease(now, from + gap * 0.15, release));
    return std::lerp(height, -1.0, (now - release) / (*beats.next - release));
}

void act(Pose& pose, const Playback& playback, const Block& block) {
    const double now = now_of(playback);
    const double start = block.start.count();
    const double end = block.end.count();
    const Beats beats = beats_of(playback, block);
    pose.target = block.target;
    if (block.motion != Motion::melee || !block.target) {
        const double edge = std::min(0.25, (end - start) / 2);
        pose.casting = ease(now, start, start + edge) * (1 - ease(now, end - edge, end));
        return;
    }
    // Between two blows at close range the fighter stays where it is.
    const auto& blocks = playback.tracks().blocks;
    const auto joins = [&](const Block& a, const Block& b) {
        return a.actor == b.actor && a.target == b.target && a.motion == b.motion &&
               a.cast == b.cast && a.end >= b.start;
    };
    const bool there = &block != &blocks.front() && joins(*(&block - 1), block);
    const bool stays = &block != &blocks.back() && joins(block, *(&block + 1));
    pose.advance = (there ? 1 : ease(now, start, start + run_time)) *
                   (stays ? 1 : 1 - ease(now, end - run_time, end));
    pose.stride = std::sin(pose.advance * 2 * std::numbers::pi);
    pose.swing = swing_at(now, block, beats);
}

void react(Pose& pose, const Playback& playback, FighterId fighter) {
    const Seconds now = playback.playhead().time;
    for (const HitMark& impact : marks_since(playback, now - Seconds{reaction_time})) {
        if (impact.target != fighter) continue;
        const double age = (now - impact.time).count();
        const double strength = 1 - ease(age, 0.05, reaction_time);
        if (impact.kind == ImpactKind::evaded) pose.dodge = std::max(pose.dodge, strength);
        if (impact.kind == ImpactKind::blocked) pose.guard = std::max(pose.guard, strength);
        if (impact.kind != ImpactKind::hit && impact.kind != ImpactKind::critical) continue;
        const double weight = weight_of(impact.share);
        pose.recoil = std::max(pose.recoil, strength * std::lerp(0.1, 1.0, weight));
        pose.flash = std::max(pose.flash, (1 - ease(age, 0, 0.12)) * std::lerp(0.1, 1.0, weight));
    }
}

// It is down in the very frame of its defeat, where playback holds, and only has to land.
void collapse(Pose& pose, const Playback& playback, FighterId fighter) {
    const Downfall* fall =
        latest_of(playback.recording()->stage.downfalls[index(fighter)], playback.playhead().event);
    const bool over = playback.playhead().event + 1 == playback.timeline().size();
    const double landed =
        !fall || over
            ? 1
            : ease(now_of(playback) - Seconds{playback.timeline()[fall->event].time}.count(), 0,
                   fall_time);
    pose = {.advance = pose.advance * (1 - landed),
            .flash = pose.flash * (1 - landed),
            .fallen = std::lerp(0.85, 1.0, landed),
            .thrown = 1 - landed,
            .target = pose.target};
}

// How far a summon that has fallen or left is on its way out of sight.
double vanishing(const Playback& playback, FighterId fighter) {
    const Presence presence = playback.scene()[fighter].presence;
    if (presence == Presence::standing || is_character(playback.timeline().fighter(fighter)))
        return 0;
    const auto exits = std::span{playback.recording()->stage.exits[index(fighter)]};
    const auto next = std::ranges::upper_bound(exits, playback.playhead().event);
    if (next == exits.begin() || (presence == Presence::gone && playback.scene().outcome)) return 1;
    const double from = Seconds{playback.timeline()[next[-1]].time}.count() +
                        (presence == Presence::defeated ? lying_time : 0);
    return ease(now_of(playback), from, from + vanish_time);
}

} // namespace

double ease(double value, double from, double to) {
    if (value >= to) return 1;
    const double t = value <= from ? 0 : (value - from) / (to - from);
    return t * t * (3 - 2 * t);
}

double weight_of(double share) { return std::pow(std::clamp(share * 3, 0.0, 1.0), 0.4); }

Pose pose_of(const Playback& playback, FighterId fighter) {
    Pose pose{.breath =
                  std::sin(now_of(playback) * 2.4 + static_cast<double>(index(fighter)) * 1.9)};
    if (const Block* block = playback.block(); block && block->involves(fighter) && block->cast)
        act(pose, playback, *block);
    react(pose, playback, fighter);
    const auto& arrivals = playback.recording()->stage.arrivals[index(fighter)];
    if (const auto next = std::ranges::upper_bound(arrivals, playback.playhead().event);
        next != arrivals.begin()) {
        const Seconds came = playback.timeline()[next[-1]].time;
        pose.arriving = std::clamp(1 - (now_of(playback) - came.count()) / fall_time, 0.0, 1.0);
    }
    if (playback.scene()[fighter].presence == Presence::defeated)
        collapse(pose, playback, fighter);
    else if (playback.scene().outcome == victory(playback.timeline().fighter(fighter).side))
        pose = {.swing = 0.15, .casting = 1}; // its weapon is raised
    pose.leaving = vanishing(playback, fighter);
    return pose;
}

double trailing_share(const Playback& playback, FighterId fighter) {
    const auto [event, now] = playback.playhead();
    const Timeline& timeline = playback.timeline();
    const auto& volleys = playback.recording()->stage.volleys;
    const auto held = [&](const Volley& volley) {
        const double age = (now - Seconds{timeline[volley.last].time}).count();
        return 1 - ease(age, trail_hold, trail_hold + trail_drain);
    };
    const FighterScene& scene = playback.scene()[fighter];
    auto reach = static_cast<double>(scene.hp);
    double highest = reach; // healing since a loss must not push the trail past where HP was
    double before = reach;
    const Volley* volley = latest_of(volleys, event, &Volley::first);
    for (const HitMark& mark : marks_since(playback, Seconds{}) | std::views::reverse) {
        while (volley && volley != volleys.data() && volley->first > mark.event) --volley;
        if (!volley || held(*volley) == 0) break;
        if (mark.target != fighter) continue;
        reach += static_cast<double>(mark.lost) * held(*volley);
        before += static_cast<double>(mark.kind == ImpactKind::heal ? -mark.amount : mark.lost);
        highest = std::max(highest, before);
    }
    return std::min(reach, highest) / static_cast<double>(scene.max_hp);
}

double passive_glow(const Playback& playback, FighterId owner, std::string_view key) {
    return afterglow(playback, glow_time, [&](const Event& event) {
        const auto* trigger = event.as<event::Trigger>();
        return trigger && trigger->kind == EntryKind::passive && trigger->actor == owner &&
               trigger->key == key;
    });
}

double status_pulse(const Playback& playback, FighterId holder, std::uint32_t instance) {
    return afterglow(playback, glow_time, [&](const Event& event) {
        const auto* status = event.as<event::Status>();
        return status && status->target == holder && status->held.instance == instance &&
               status->change != StatusChange::aged;
    });
}

const HitMark* latest_hit(const Playback& playback) {
    const Block* block = playback.block();
    if (!block) return nullptr;
    const auto own = static_cast<std::size_t>(block - playback.tracks().blocks.data());
    const HitMark* latest = nullptr;
    for (const HitMark& impact : marks_since(playback, block->start))
        if (impact.block == own && impact.is_blow()) latest = &impact;
    return latest;
}

std::optional<FighterId> fighter_in_focus(const Playback& playback) {
    if (playback.scene().outcome) return std::nullopt;
    const EventIndex event = playback.playhead().event;
    if (const Block* block = playback.block(); block && block->lone) return block->actor;
    const Focus* focus = latest_of(playback.recording()->stage.foci, event);
    // Before a round's first turn, a roll is part of its roller's choice.
    const auto* roll = playback.timeline()[event].as<event::Roll>();
    if (roll && roll->actor != no_fighter &&
        (!focus || playback.timeline()[focus->event].is<event::Round>()))
        return roll->actor;
    return focus ? focus->fighter : std::nullopt;
}

namespace {

// In a log with no map, whoever comes in takes the place of those who have fallen on its side.
void clear_the_replaced(const Playback& playback, Side side, std::vector<FighterId>& present) {
    const Timeline& timeline = playback.timeline();
    if (!timeline.header().is_from_another_engine() || !timeline.header().map.empty()) return;
    const StageTracks& stage = playback.recording()->stage;
    const EventIndex now = playback.playhead().event;
    EventIndex last_arrival = 0;
    for (const Fighter& fighter : timeline.fighters().first(playback.scene().fighters.size())) {
        const std::vector<EventIndex>& arrivals = stage.arrivals[index(fighter.id)];
        if (const auto next = std::ranges::upper_bound(arrivals, now);
            next != arrivals.begin() && fighter.side == side && is_character(fighter))
            last_arrival = std::max(last_arrival, *std::prev(next));
    }
    std::erase_if(present, [&](FighterId id) {
        const Downfall* fall = latest_of(stage.downfalls[index(id)], now);
        return fall && fall->event < last_arrival &&
               playback.scene()[id].presence == Presence::defeated;
    });
}

} // namespace

std::vector<FighterId> fighters_on_stage(const Playback& playback, Side side) {
    constexpr std::size_t crowded = 8;
    const Timeline& timeline = playback.timeline();
    const Scene& scene = playback.scene();
    std::vector<FighterId> present;
    for (const Fighter& fighter : timeline.fighters().first(scene.fighters.size()))
        if (fighter.side == side &&
            (is_character(fighter) ? scene[fighter.id].presence != Presence::gone
                                   : vanishing(playback, fighter.id) < 1))
            present.push_back(fighter.id);
    clear_the_replaced(playback, side, present);

    std::vector<FighterId> shown;
    std::size_t left = present.size();
    for (const FighterId id : present)
        if (left > crowded && index(id) >= timeline.header().fighters.size() &&
            is_character(timeline.fighter(id)) && scene[id].presence == Presence::defeated)
            --left;
        else
            shown.push_back(id);
    return shown;
}

} // namespace rollscope::viewer
