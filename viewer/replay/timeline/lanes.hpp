// The tracks of the timeline. Each draws itself and reports what is under the mouse.
#pragma once

#include "viewer/model/playback/looks.hpp"
#include "viewer/model/playback/playback.hpp"
#include "viewer/model/playback/time_axis.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

struct Hover {
    std::optional<EventIndex> event;
    bool mark = false; // a hit or a tick, which a click selects
};

// What the tracks share in one frame.
struct Lanes {
    const Playback& playback;
    const Looks& looks;
    const TimeAxis& axis;
    Box area; // of all the tracks
    Hover hover;

    Seconds time_of(float width) const { return axis.width() * (width / area.width()); }

    float x_of(Seconds time) const {
        return area.point(static_cast<float>(std::clamp(axis.position_of(time), -1.0, 2.0)), 0).x;
    }
};

// Round numbers in `ruler`, with a line down through the tracks. None is put in `taken`.
void draw_rounds(const Lanes& lanes, Box ruler, Box taken);

// A fighter's actions as blocks, with a mark for each of its hits.
void draw_actions(Lanes& lanes, Box box, FighterId fighter);

// The statuses on a fighter as spans, with a mark for each tick.
void draw_statuses(Lanes& lanes, Box box, FighterId fighter);

} // namespace rollscope::viewer
