// The tooltip of the timeline: what is under the mouse, and how the fight stands at that time.
#pragma once

#include "viewer/model/document/session.hpp"
#include "viewer/model/jobs/branch_luck.hpp"
#include "viewer/replay/timeline/track_area.hpp"

namespace rollscope::viewer {

// It flows down a tooltip. `time` is that under the mouse.
void show_hover_summary(const Session& session, const BranchLuck& branch_luck, const Hover& hover,
                        Seconds time);

} // namespace rollscope::viewer
