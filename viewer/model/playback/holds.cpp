#include "viewer/model/playback/holds.hpp"

#include "engine/base/text.hpp"
#include "viewer/model/playback/event_times.hpp"

#include <deque>
#include <map>

namespace rollscope::viewer {
namespace {

constexpr Time memory{30'000}; // a moment that has been seen this lately is no news
constexpr Seconds shortest_hold{0.2};

Seconds usual_hold(MomentKind kind) {
    return Seconds{kind == MomentKind::save ? 1.4 : kind == MomentKind::lost_turn ? 0.6 : 1.0};
}

// A second to notice it, and then twenty letters a second.
Seconds time_to_read(const EventNote& note) {
    return Seconds{std::min(1 + letters_to_read(note) / 20, 8.0)};
}

// Amid the events with which a move begins, the stage shows its end, and play would go back.
EventIndex rest_for(const Recording& recording, EventIndex event) {
    event = recording.stops.rest_from(event);
    const Travel* travel = latest_of(recording.tracks.travels, event);
    const bool moves_off = travel && travel->end > travel->start &&
                           travel->start == Seconds{recording.timeline[event].time};
    return moves_off ? last_event_by(recording.timeline, travel->start) : event;
}

} // namespace

double letters_to_read(const EventNote& note) {
    constexpr std::size_t most_bytes = 1'200;
    return static_cast<double>(columns(std::string_view{note.text}.substr(0, most_bytes)));
}

// Each recent moment of its kind halves a hold, so a run of lost turns or falls soon has none. A
// turning point and the last fall always have theirs.
std::vector<Hold> holds_for(const Recording& recording, std::span<const Moment> moments,
                            std::span<const EventNote> notes) {
    const Timeline& timeline = recording.timeline;
    const Moment* last_fall = nullptr;
    for (const Moment& moment : moments)
        if (moment.kind == MomentKind::fall) last_fall = &moment;

    std::map<EventIndex, Seconds> lengths;
    std::array<std::deque<Time>, count_of<MomentKind>> recent;
    for (const Moment& moment : moments) {
        if (moment.event >= timeline.size()) continue;
        const Time now = timeline[moment.event].time;
        std::deque<Time>& alike = recent[index(moment.kind)];
        while (!alike.empty() && now - alike.front() > memory) alike.pop_front();
        const bool news = &moment == last_fall || moment.kind == MomentKind::turning_point;
        const Seconds length =
            usual_hold(moment.kind) / (1 << (news ? 0 : std::min<std::size_t>(alike.size(), 8)));
        alike.push_back(now);
        if (length < shortest_hold) continue;
        Seconds& held = lengths[rest_for(recording, moment.event)];
        held = std::max(held, length);
    }
    for (const EventNote& note : notes)
        if (note.event < timeline.size())
            lengths[rest_for(recording, note.event)] += time_to_read(note);

    std::vector<Hold> holds;
    holds.reserve(lengths.size());
    for (const auto& [event, length] : lengths) holds.emplace_back(event, length);
    return holds;
}

} // namespace rollscope::viewer
