// Damage and healing added up by who did it, and with what.
#pragma once

#include "engine/timeline/timeline.hpp"

namespace rollscope {

// Both ends are included.
struct EventSpan {
    EventIndex first = 0;
    EventIndex last = 0;

    bool operator==(const EventSpan&) const = default;
};

struct SourceTotal {
    std::optional<FighterId> fighter; // none for what is nobody's doing
    std::string key;
    std::string name;
    Hp damage = 0; // what shields absorbed included
    Hp healing = 0;

    bool operator==(const SourceTotal&) const = default;
};

// By fighter, and then the largest first.
std::vector<SourceTotal> totals_in(const Timeline& timeline, EventSpan span);

} // namespace rollscope
