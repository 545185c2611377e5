// When fighters fall and get up. Another engine's log need not say so: there a fighter falls when
// its HP reach 0, and is up again once it is healed.
#pragma once

#include "engine/timeline/timeline.hpp"

#include <map>

namespace rollscope {

class Falls {
public:
    explicit Falls(const Timeline& timeline);

    // Who falls at this event. A fall is at one event only: its `defeat` if that comes in the same
    // instant as the damage, and else the damage.
    std::optional<FighterId> fall_at(EventIndex event) const;

    // Who gets up at this event, by a revival or a heal.
    std::optional<FighterId> rise_at(EventIndex event) const;

private:
    std::map<EventIndex, FighterId> falls_;
    std::map<EventIndex, FighterId> rises_;
};

} // namespace rollscope
