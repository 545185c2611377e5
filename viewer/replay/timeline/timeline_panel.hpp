// The timeline: its tracks side by side, and scrubbing, zooming and panning over them.
#pragma once

#include "viewer/model/document/session.hpp"
#include "viewer/model/jobs/branch_luck.hpp"
#include "viewer/replay/timeline/lanes.hpp"

namespace rollscope::viewer {

class TimelinePanel {
public:
    void draw(Box box, Session& session, const BranchLuck& branch_luck, const Looks& looks);
    const TimeAxis& axis() const { return axis_; }
    TimeAxis& axis() { return axis_; } // the transport, which is drawn above the panel, zooms it

private:
    void draw_tracks(Box box, Session& session, const BranchLuck& branch_luck, const Looks& looks);
    void scroll_lanes(Box names, float height);
    void handle_mouse(const Lanes& lanes, Session& session, const Luck* luck);
    void draw_overview(Box box, const Playback& playback);

    TimeAxis axis_;
    float scroll_ = 0; // of the lanes, in pixels
    std::shared_ptr<const Recording> shown_;
    std::optional<Playhead> followed_;
};

} // namespace rollscope::viewer
