#include "viewer/model/playback/holds.hpp"

#include "engine/base/text.hpp"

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
Seconds time_to_read(std::string_view note) {
    return Seconds{std::min(1 + static_cast<double>(columns(note)) / 20, 8.0)};
}

} // namespace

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
        Seconds& held = lengths[recording.stops.rest_from(moment.event)];
        held = std::max(held, length);
    }
    for (const EventNote& note : notes)
        if (note.event < timeline.size())
            lengths[recording.stops.rest_from(note.event)] += time_to_read(note.text);

    std::vector<Hold> holds;
    holds.reserve(lengths.size());
    for (const auto& [event, length] : lengths) holds.emplace_back(event, length);
    return holds;
}

} // namespace rollscope::viewer
