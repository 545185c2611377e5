// The HP of a fighter or a side through a fight, and the same thinned for drawing.
#pragma once

#include "viewer/model/playback/thinning.hpp"

namespace rollscope::viewer {

// The changes of HP in one bucket of time, as shares of the most.
struct HpStep {
    Seconds time{};
    double lowest = 0;
    double highest = 0;
    double after = 0;
};

struct HpCurve {
    std::vector<double> seconds;
    std::vector<double> share;
    RangeMaximum peaks;
    RangeMaximum troughs;

    void add(Seconds time, double hp, double max_hp);
    void finish(); // after the last `add`, and before `steps_in`

    // From the share that holds where the buckets begin. No end and no extreme is lost.
    std::vector<HpStep> steps_in(const TimeBuckets& buckets) const;
};

} // namespace rollscope::viewer
