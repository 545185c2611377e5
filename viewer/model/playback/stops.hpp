// Where a step ends, for each size of step.
#pragma once

#include "engine/report/causes/causality.hpp"
#include "engine/report/story/commentary.hpp"

namespace rollscope::viewer {

enum class Stride : std::uint8_t { roll, hit, action, turn };
constexpr auto names_of(Stride) { return names("roll", "hit", "action", "turn"); }

struct Stop {
    EventIndex event = 0;              // once it has happened, the result can be seen
    std::optional<EventIndex> subject; // the roll or the hit, which is selected there

    bool operator==(const Stop&) const = default;
};

class Stops {
public:
    Stops(const Timeline& timeline, const Causality& causality, std::span<const Passage> passages);

    // In order of event. The rolls of one hit stop at the same event.
    std::span<const Stop> by(Stride stride) const { return stops_[index(stride)]; }

    // The first event from this one on at which playback can rest without moving a hit within its
    // action: the event itself, or the result of that action's last hit.
    EventIndex rest_from(EventIndex event) const;

private:
    // No rest can fall from `first` up to `rest`.
    struct Volley {
        EventIndex first = 0;
        EventIndex rest = 0;
    };

    void add(Stride stride, Stop stop);
    void add_turns(const Timeline& timeline);
    void add_volley(const Timeline& timeline, const Causality& causality, EventIndex action);

    std::array<std::vector<Stop>, count_of<Stride>> stops_;
    std::vector<Volley> volleys_;
};

} // namespace rollscope::viewer
