#include "viewer/model/playback/event_times.hpp"

namespace rollscope::viewer {
namespace {

Seconds time_of_event(const Event& event) { return event.time; }

EventIndex events_by(const Timeline& timeline, Seconds time) {
    return std::ranges::upper_bound(timeline.events(), time, {}, time_of_event) -
           timeline.events().begin();
}

} // namespace

EventIndex first_event_from(const Timeline& timeline, Seconds time) {
    return std::ranges::lower_bound(timeline.events(), time, {}, time_of_event) -
           timeline.events().begin();
}

EventIndex last_event_by(const Timeline& timeline, Seconds time) {
    return std::max<EventIndex>(1, events_by(timeline, time)) - 1;
}

std::optional<EventSpan> events_within(const Timeline& timeline, Stretch times) {
    const EventIndex first = first_event_from(timeline, times.start);
    const EventIndex end = events_by(timeline, times.end);
    if (first >= end) return std::nullopt;
    return EventSpan{first, end - 1};
}

Stretch times_of(const Timeline& timeline, EventSpan span) {
    return {timeline[span.first].time, timeline[span.last].time};
}

EventSpan round_at(const Recording& recording, Seconds time) {
    const auto& rounds = recording.tracks.rounds;
    const auto next = std::ranges::upper_bound(rounds, last_event_by(recording.timeline, time));
    return {next == rounds.begin() ? 0 : next[-1],
            (next == rounds.end() ? recording.timeline.size() : *next) - 1};
}

} // namespace rollscope::viewer
