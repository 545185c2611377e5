// Which rolls decided each event, and what came of each roll. It is worked out from the events
// alone, so it holds for any game and for old replays.
#pragma once

#include "engine/timeline/timeline.hpp"

namespace rollscope {

// Its functions take the timeline that it was made from.
class Causality {
public:
    explicit Causality(const Timeline& timeline);

    // In order of event; empty when no roll decided it. A hit, a tick or a passive has the rolls
    // of its result too. A roll has those of what came of it, so it is among them.
    std::vector<EventIndex> rolls_behind(const Timeline& timeline, EventIndex event) const;

    // The first thing that the roll decided. A status that did not land left nothing.
    std::optional<EventIndex> outcome_of(EventIndex roll) const { return links_[roll].result; }

    // The damage, heal or miss of a hit, a tick or a passive; else the event itself.
    EventIndex result_of(EventIndex event) const { return links_[event].result.value_or(event); }

    // The last of all that the event caused, directly or not; else the event itself.
    EventIndex last_effect_of(EventIndex event) const { return links_[event].last_effect; }

    // The event after which the scene shows all that this one tells of: a hit's damage, a
    // status's change of points, the whole of an action.
    EventIndex settled(const Timeline& timeline, EventIndex event) const;

private:
    class Tracer;

    // A run of `grouped_`. Many events share one.
    struct RollGroup {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    struct Links {
        RollGroup own;                    // made just for it
        RollGroup shared;                 // made for the whole cast or hit that it is in
        std::optional<EventIndex> source; // a better lead than its cause: a tick's status, applied
        std::optional<EventIndex> result;
        EventIndex last_effect = 0;
    };

    void collect(const Timeline& timeline, EventIndex event, std::vector<EventIndex>& rolls) const;

    std::vector<Links> links_; // by event
    std::vector<EventIndex> grouped_;
};

} // namespace rollscope
