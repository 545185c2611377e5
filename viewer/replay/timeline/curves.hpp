// The timeline's curves: HP and the win chance. Those of a parent or a pinned fight are dashed.
#pragma once

#include "viewer/model/document/session.hpp"
#include "viewer/model/jobs/branch_luck.hpp"
#include "viewer/replay/timeline/track_area.hpp"

namespace rollscope::viewer {

// `labels` is beside the curves, and as high. Each side has a curve, and in a team fight so does
// the `featured` fighter, or every fighter where there is room.
void draw_hp_curves(const TrackArea& area, Box labels, const std::optional<DashedFight>& dashed,
                    std::optional<FighterId> featured);

void draw_win_chance(const TrackArea& area, Box labels, const std::optional<DashedFight>& dashed,
                     const BranchLuck& branch_luck, const Goal& goal);

// The last point at or before the event.
const CurvePoint& point_at(const Luck& luck, EventIndex event);

} // namespace rollscope::viewer
