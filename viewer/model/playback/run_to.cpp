#include "viewer/model/playback/run_to.hpp"

#include "engine/base/text.hpp"

namespace rollscope::viewer {
namespace {

// `items` are in order of `event_of`.
std::optional<EventIndex> nearest(const auto& items, const auto& event_of, const auto& wanted,
                                  EventIndex from, Direction direction) {
    const auto there = std::ranges::equal_range(items, from, {}, event_of);
    if (direction == Direction::forward) {
        const auto found = std::ranges::find_if(there.end(), items.end(), wanted);
        if (found != items.end()) return std::invoke(event_of, *found);
    } else {
        for (auto item = there.begin(); item != items.begin();)
            if (wanted(*--item)) return std::invoke(event_of, *item);
    }
    return std::nullopt;
}

bool is_sought(const Timeline& timeline, const LogLine& line, const EventFilter& filter) {
    const bool of_kind = filter.kinds.none() || filter.kinds[index(line.kind)] ||
                         (line.passive && filter.kinds[index(LineKind::passive)]);
    return of_kind && (filter.words.empty() || line_has_words(timeline, line, filter.words));
}

} // namespace

std::optional<EventIndex> find_event(const Playback& playback, const EventFilter& filter,
                                     Direction direction) {
    const Timeline& timeline = playback.timeline();
    const EventIndex from = playback.selected_event().value_or(playback.playhead().event);
    const auto among = [&](const auto& items, const auto& event_of, const auto& wanted) {
        return nearest(items, event_of, wanted, from, direction);
    };
    const auto says_words = [&](const auto& item) { return has_words(item.text, filter.words); };
    switch (filter.sought) {
    case Sought::lines:
        return among(playback.recording()->lines, &LogLine::subject,
                     [&](const LogLine& line) { return is_sought(timeline, line, filter); });
    case Sought::rolls:
        return among(timeline.rolls(), std::identity{}, [&](EventIndex at) {
            return is_listed(timeline, *timeline[at].as<event::Roll>(), filter.rolls);
        });
    case Sought::moments: return among(playback.moments(), &Moment::event, says_words);
    case Sought::notes: break;
    }
    return among(playback.notes(), &EventNote::event, says_words);
}

bool run_to(Playback& playback, const EventFilter& filter, Direction direction) {
    const auto found = find_event(playback, filter, direction);
    if (found) playback.inspect(*found);
    return found.has_value();
}

} // namespace rollscope::viewer
