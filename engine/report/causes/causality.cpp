#include "engine/report/causes/causality.hpp"

#include "engine/report/causes/tracer.hpp"

#include <algorithm>

namespace rollscope {

Causality::Causality(const Timeline& timeline) : links_(timeline.size()) {
    Tracer{*this, timeline}.run();
}

// It climbs the causes until it has rolls and meets something that stands by itself. So a hit has
// its own rolls, and only one that rolled nothing has those that chose the action.
void Causality::collect(const Timeline& timeline, EventIndex event,
                        std::vector<EventIndex>& rolls) const {
    const std::size_t before = rolls.size();
    for (std::optional at = event; at;) {
        const Event& cause = timeline[*at];
        const bool stands_alone =
            cause.is<event::Action, event::Damage, event::Heal, event::Status>();
        if (at != event &&
            (cause.is<event::Round, event::Turn>() || (stands_alone && rolls.size() > before)))
            return;
        if (cause.is<event::Roll>()) rolls.push_back(*at);
        const Links& links = links_[*at];
        for (const auto [first, count] : {links.own, links.shared})
            rolls.insert(rolls.end(), grouped_.begin() + first, grouped_.begin() + first + count);
        at = links.source ? links.source : cause.cause;
    }
}

std::vector<EventIndex> Causality::rolls_behind(const Timeline& timeline, EventIndex event) const {
    std::vector<EventIndex> rolls;
    if (timeline[event].is<event::Roll>())
        rolls.push_back(event);
    else if (!timeline[event].is<event::Status>() || !links_[event].result)
        collect(timeline, event, rolls);
    if (const auto result = links_[event].result) collect(timeline, *result, rolls);
    // A hit that only tries for a status has no result, and yet its rolls decided that.
    if (timeline[event].is<event::Hit>() && !links_[event].result)
        for (EventIndex i = event; i <= last_effect_of(event); ++i)
            if (timeline[i].is<event::Roll>()) rolls.push_back(i);
    std::ranges::sort(rolls);
    rolls.erase(std::ranges::unique(rolls).begin(), rolls.end());
    return rolls;
}

EventIndex Causality::settled(const Timeline& timeline, EventIndex event) const {
    EventIndex told = event;
    if (timeline[event].is<event::Roll, event::Hit>()) {
        told = result_of(event);
        if (timeline[told].time != timeline[event].time) return event;
    }
    // An action that a roll chose has only begun, but one that is asked for is told whole.
    EventIndex last = told;
    if (timeline[told].is<event::Status, event::Hit>() ||
        (told == event && timeline[told].is<event::Action, event::Trigger>()))
        last = last_effect_of(told);
    while (last + 1 < timeline.size() && is_aftermath(timeline, told, last + 1)) ++last;
    return last;
}

} // namespace rollscope
