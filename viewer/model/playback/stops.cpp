#include "viewer/model/playback/stops.hpp"

#include "engine/base/stopping.hpp"
#include "viewer/model/playback/latest_of.hpp"

#include <algorithm>

namespace rollscope::viewer {
namespace {

bool changes_hp(const Event& event) {
    const auto* heal = event.as<event::Heal>();
    return event.is<event::Damage, event::Revival>() || (heal && heal->amount > 0);
}

} // namespace

Stops::Stops(const Timeline& timeline, const Causality& causality,
             std::span<const Passage> passages) {
    auto passage = passages.begin();
    EventIndex action_end = 0;
    bool worth_a_stop = false;
    for (EventIndex i = 0; i < timeline.size(); ++i) {
        stop_point();
        const Event& event = timeline[i];
        if (const auto* roll = event.as<event::Roll>(); roll && roll->in_doubt())
            add(Stride::roll, {causality.settled(timeline, i), i});
        if (changes_hp(event) || event.is<event::Miss>())
            add(Stride::hit, {causality.settled(timeline, i), i});

        while (passage != passages.end() && passage->last < i) ++passage;
        if (passage != passages.end() && passage->first <= i) {
            // A passage with neither, such as the end of a status, is played on the way to the
            // next.
            worth_a_stop |= event.is<event::Action>() || changes_hp(event);
            if (passage->last == i && std::exchange(worth_a_stop, false)) add(Stride::action, {i});
        } else if (changes_hp(event)) {
            add(Stride::action, {causality.settled(timeline, i)});
        }
        if (event.is<event::Action>() && i >= action_end) {
            action_end = causality.last_effect_of(i);
            add_volley(timeline, causality, i);
        }
    }
    add_turns(timeline);
}

void Stops::add(Stride stride, Stop stop) {
    std::vector<Stop>& stops = stops_[index(stride)];
    if (!stops.empty()) stop.event = std::max(stop.event, stops.back().event);
    if (stops.empty() || stops.back() != stop) stops.push_back(stop);
}

// A turn ends on the last thing that came of it, and not on the rolls for the next. What happens
// between two turns, as in a set-up phase, is a step of its own if anybody acts or is hurt.
void Stops::add_turns(const Timeline& timeline) {
    std::optional<EventIndex> last;
    for (EventIndex i = 0; i < timeline.size(); ++i) {
        stop_point();
        const Event& event = timeline[i];
        if (last && event.is<event::Round, event::Turn, event::End>())
            add(Stride::turn, {*std::exchange(last, std::nullopt)});
        if (event.is<event::Turn, event::Action, event::Trigger>() || changes_hp(event) ||
            (last && !event.is<event::Reward>() && (event.cause || !event.is<event::Roll>())))
            last = i;
    }
    if (last) add(Stride::turn, {*last});
}

// An action's first instant is outside its volley, since nothing of it has moved yet.
void Stops::add_volley(const Timeline& timeline, const Causality& causality, EventIndex action) {
    std::optional<EventIndex> first;
    std::optional<EventIndex> last_hit;
    for (EventIndex i = action; i <= causality.last_effect_of(action); ++i) {
        const Event& event = timeline[i];
        const bool lands = changes_hp(event) || event.is<event::Miss>();
        if (!first && (lands || event.is<event::Hit>() || event.time > timeline[action].time))
            first = i;
        if (event.is<event::Hit>() ||
            (lands && (!last_hit || timeline[*last_hit].time < event.time)))
            last_hit = i;
    }
    if (last_hit) volleys_.emplace_back(*first, causality.settled(timeline, *last_hit));
}

EventIndex Stops::rest_from(EventIndex event) const {
    const Volley* volley = latest_of(volleys_, event, &Volley::first);
    return volley ? std::max(event, volley->rest) : event;
}

} // namespace rollscope::viewer
