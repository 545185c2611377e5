// The measure in the Odds tab: its picker, its mean and its histogram.
#pragma once

#include "viewer/model/jobs/scenario_odds.hpp"
#include "viewer/ui/measure_picker.hpp"

namespace rollscope::viewer {

class MeasurePanel {
public:
    // In units of the interface. With no measure it is little more than the picker.
    static float height_for(const Goal& goal);

    // Gives a seed that the user asked to watch. The session must have a scenario.
    std::optional<Seed> draw(Box box, Session& session, const Odds* odds);

private:
    MeasurePicker picker_;
};

} // namespace rollscope::viewer
