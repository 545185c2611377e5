// The timeline: the ruler, the lanes and the curves on one axis, and the totals of a span.
#pragma once

#include "viewer/model/document/session.hpp"
#include "viewer/model/jobs/branch_luck.hpp"
#include "viewer/replay/timeline/gestures.hpp"
#include "viewer/replay/timeline/lane_list.hpp"
#include "viewer/replay/timeline/span_totals.hpp"

namespace rollscope::viewer {

class TimelinePanel {
public:
    void draw(Box box, Session& session, const BranchLuck& branch_luck, const Looks& looks);

    // The narrow layout has no room for these beside the tracks, and finds them a place.
    bool shows_totals() const { return shows_totals_; }
    void draw_totals(Box box, Playback& playback);

    const TimeAxis& axis() const { return axis_; }
    TimeAxis& axis() { return axis_; } // the transport, which is drawn above the panel, zooms it
    const SpanTotals& totals() const { return totals_; }

    // It is on show, and has totals on their way.
    bool busy() const { return totals_.busy() && drawn_in_frame_ == ImGui::GetFrameCount(); }

private:
    void follow_fight(const Session& session);
    void draw_tracks(Box box, Box labels, Session& session, const BranchLuck& branch_luck,
                     const Looks& looks);

    TimeAxis axis_;
    LaneList lanes_;
    TimelineGestures gestures_;
    SpanTotals totals_;
    bool shows_totals_ = false;
    std::shared_ptr<const Recording> shown_;
    std::optional<Playhead> followed_;
    int drawn_in_frame_ = -1;
};

} // namespace rollscope::viewer
