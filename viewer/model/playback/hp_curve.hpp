// The HP of a fighter or a side through a fight, and the same thinned for drawing.
#pragma once

#include "viewer/model/playback/thinning.hpp"

namespace rollscope::viewer {

// Changes of HP that are drawn as one, as shares of the most.
struct HpStep {
    Seconds time{};
    double lowest = 0;
    double highest = 0;
    double after = 0;
};

class HpCurve {
public:
    std::vector<double> seconds;
    std::vector<double> share;

    void add(Seconds time, double hp, double max_hp);
    void finish(); // after the last `add`, and before `steps_in`

    // From the share that holds where the view begins. Changes make one step if they fit in the
    // width of a bucket, or are all within `tolerance`. No end and no extreme is lost.
    std::vector<HpStep> steps_in(const TimeBuckets& view, double tolerance) const;

private:
    struct Extremes {
        double lowest = 0;
        double highest = 0;
    };

    Extremes extremes_of(std::size_t level, std::size_t run) const;

    std::vector<std::vector<Extremes>> levels_; // of runs of 2, 4, 8… points
};

} // namespace rollscope::viewer
