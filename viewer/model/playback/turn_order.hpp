// The turns that are due. The recorded turns alone would give the fight away, since a fighter who
// is about to fall has none, so those that a fall or the end cut off are put back.
#pragma once

#include "engine/timeline/timeline.hpp"

#include <algorithm>

namespace rollscope::viewer {

struct DueTurn {
    FighterId actor{};
    std::optional<EventIndex> event; // none for a turn that was never taken

    bool operator==(const DueTurn&) const = default;
};

struct TurnsDue {
    std::optional<DueTurn> current;
    std::vector<DueTurn> next;

    bool operator==(const TurnsDue&) const = default;
};

class TurnOrder {
public:
    explicit TurnOrder(const Timeline& timeline);

    // Of those who stand in `scene`, which is the one after `event`. It stops at the end of the
    // round, unless turns go by a clock or every round has the same order.
    TurnsDue after(EventIndex event, const Scene& scene, std::size_t most) const;

private:
    struct Place {
        DueTurn turn;
        EventIndex from = 0; // the turn's event; for one never taken, that of the next that was
    };
    struct RoundOrder {
        EventIndex event = 0;
        std::vector<Place> places;
    };
    struct ClockedTurn {
        EventIndex event = 0;
        double clock = 0;
    };

    void restore_cut_turns(const std::vector<std::optional<EventIndex>>& cut_at,
                           const std::vector<bool>& stood);
    void check_same_order();
    std::vector<DueTurn> by_clock(EventIndex event, const Scene& scene, std::size_t most) const;

    std::vector<RoundOrder> rounds_;
    std::vector<std::vector<ClockedTurn>> clocks_; // by fighter
    std::vector<bool> paced_;  // by fighter: whether to guess at turns after its recorded ones
    double slowest_start_ = 0; // the latest of the characters' first turns
    bool clocked_ = true;
    bool same_order_ = true;
};

} // namespace rollscope::viewer
