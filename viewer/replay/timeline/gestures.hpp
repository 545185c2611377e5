// What the mouse and the keys do over the timeline: scrub, zoom, pan, go to a mark, select a span.
#pragma once

#include "viewer/replay/timeline/track_area.hpp"

namespace rollscope::viewer {

class TimelineGestures {
public:
    // After the tracks are drawn. Returns the time under the mouse while that rests on them.
    std::optional<Seconds> handle(const TrackArea& area, Box ruler, Playback& playback,
                                  TimeAxis& axis);

    // The times between which the mouse is selecting; none once its button is up.
    std::optional<Stretch> selecting() const { return selecting_; }

private:
    enum class Drag : std::uint8_t { scrub, pan, select, done };

    void press(const TrackArea& area, Box ruler, Playback& playback, Seconds time);
    void select_to(Playback& playback, Seconds time);

    Drag drag_ = Drag::done;
    Seconds anchor_{}; // the end of the span that stays
    std::optional<Stretch> selecting_;
};

// I and O put an end of the selected span at the playhead.
void handle_span_keys(Playback& playback);

// The strip under the tracks: all of the fight, with the part in view, which a drag pans.
void draw_overview(Box box, const Playback& playback, TimeAxis& axis);

} // namespace rollscope::viewer
