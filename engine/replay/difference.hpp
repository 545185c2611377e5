// The one comparison of two recorded fights, for `verify`, `diff`, branches and pins. Wording and
// notes are never a difference.
#pragma once

#include "engine/timeline/timeline.hpp"

namespace rollscope {

// A key of the replay format, such as "held.turns", with its value in each fight.
struct FieldDifference {
    std::string field;
    Value one; // null where it is absent
    Value other;
};

struct EventDifference {
    EventIndex event = 0;
    std::optional<FieldDifference> field; // none where one fight has ended before this event
};

// Later versions add keys to events, so a key that the older of two fights lacks is no difference.
enum class Older : std::uint8_t { first, either };

// With `ignored`, a roll that came out the same from another draw is no difference.
enum class Draws : std::uint8_t { compared, ignored };

// The file of a log, which tells what the log said from what the reader filled in. It is empty for
// a fight of ours, which says everything.
struct LogLines {
    std::string_view text;
    std::span<const std::uint32_t> of_events; // as `Replay::lines`
};
using BothLogLines = std::array<LogLines, 2>;

// Where either fight is a log, times are no difference, and nor is what the reader had to infer.
std::optional<EventDifference> first_difference(const Timeline& one, const Timeline& other,
                                                Older older = Older::either,
                                                Draws draws = Draws::compared,
                                                const BothLogLines& logs = {});

// In all that a scenario and a seed determine.
std::optional<FieldDifference> header_difference(const Header& older, const Header& newer);

// In the game, the map and the fighters as they enter.
std::optional<FieldDifference> lineup_difference(const Header& one, const Header& other,
                                                 const BothLogLines& logs = {});

// One side of a difference: "absent", "a list of 3", or its JSON.
std::string briefly(const Value& value);

} // namespace rollscope
