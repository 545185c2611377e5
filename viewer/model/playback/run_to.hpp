// Finding the next or the previous event that meets a filter.
#pragma once

#include "viewer/model/playback/outline.hpp"
#include "viewer/model/playback/playback.hpp"

namespace rollscope::viewer {

enum class Sought : std::uint8_t { lines, rolls, moments, notes };
constexpr auto names_of(Sought) { return names("lines", "rolls", "moments", "notes"); }

struct EventFilter {
    Sought sought = Sought::lines;
    std::string words;                     // all must be in a line, a moment or a note
    std::bitset<count_of<LineKind>> kinds; // of line; with none, any
    RollFilter rolls;

    bool operator==(const EventFilter&) const = default;
};

// From the selected event, or else from the playhead.
std::optional<EventIndex> find_event(const Playback& playback, const EventFilter& filter,
                                     Direction direction);

// Selects that event. If there is none it moves nothing, and gives false.
bool run_to(Playback& playback, const EventFilter& filter, Direction direction);

} // namespace rollscope::viewer
