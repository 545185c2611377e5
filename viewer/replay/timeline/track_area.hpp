// What the tracks of the timeline share in one frame. Each draws itself, and says what of it is
// under the mouse.
#pragma once

#include "viewer/model/playback/looks.hpp"
#include "viewer/model/playback/playback.hpp"
#include "viewer/model/playback/time_axis.hpp"
#include "viewer/ui/draw.hpp"

namespace rollscope::viewer {

struct Hover {
    std::optional<EventIndex> event;
    bool mark = false;              // a click goes to the event
    std::vector<std::string> words; // in place of the event's line of the log
};

struct TrackArea {
    const Playback& playback;
    const Looks& looks;
    const TimeAxis& axis;
    Box box; // of all the tracks, the ruler included
    ImVec2 mouse = ImGui::GetMousePos();
    Hover hover;

    float x_of(Seconds time) const {
        return box.min.x +
               box.width() * static_cast<float>(std::clamp(axis.position_of(time), -1.0, 2.0));
    }
    float x_of(EventIndex event) const { return x_of(playback.timeline()[event].time); }
    bool shows(float x) const { return x >= box.min.x - 1 && x <= box.max.x + 1; }

    // Whether this many things in the fight are, on average, closer than `spacing` units. It does
    // not depend on where the view is, so what is drawn does not change as that pans.
    bool crowded_by(std::size_t count, float spacing) const {
        return static_cast<double>(count) * (axis.width() / axis.length()) >
               box.width() / px(spacing);
    }

    // The view, cut into buckets this many pixels wide.
    TimeBuckets buckets(float pixels) const {
        return {axis.from(), axis.to(), axis.width() * (pixels / std::max(1.0F, box.width()))};
    }
};

} // namespace rollscope::viewer
