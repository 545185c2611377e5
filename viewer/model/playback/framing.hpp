// The part of a grid that the stage follows: a few long shots, and a glide from each to the next.
#pragma once

#include "engine/timeline/timeline.hpp"
#include "viewer/model/playback/board_view.hpp"

namespace rollscope::viewer {

// With so many, a melee can be made out only from near by, and with the idle dimmed.
inline bool is_crowded(const Timeline& timeline) { return timeline.header().fighters.size() > 6; }

class Framing {
public:
    explicit Framing(const Timeline& timeline);

    // It holds whoever acts, moves or is hit then, and all the standing characters unless they are
    // too far apart to be made out. It is empty without a grid.
    BoardRect at(Seconds time) const;

private:
    struct Shot {
        Seconds start{};
        BoardRect part;
    };

    std::vector<Shot> shots_;
};

} // namespace rollscope::viewer
