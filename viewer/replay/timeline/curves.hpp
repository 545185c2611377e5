// The timeline's curves: HP and the win chance. Those of a branch's parent are dashed.
#pragma once

#include "engine/analysis/luck/luck.hpp"
#include "viewer/model/document/branches.hpp"
#include "viewer/replay/timeline/lanes.hpp"

namespace rollscope::viewer {

// Where one fighter is featured, the others are faint.
void draw_hp_curves(const Lanes& lanes, Box box, const Branch& branch,
                    std::optional<FighterId> featured);

// Either Luck may be null.
void draw_win_chance(const Lanes& lanes, Box box, const Branch& branch, const Luck* luck,
                     const Luck* parents, const Goal& goal);

// Marks on the win chance, which a click selects.
void draw_turning_points(Lanes& lanes, Box box, const Luck& luck);

// Where a branch parts from its parent. The label stands among the round numbers.
Box fork_label(const Lanes& lanes, const Branch& branch);

void draw_fork(const Lanes& lanes, const Branch& branch);

// The last point at or before the event.
const CurvePoint& point_at(const Luck& luck, EventIndex event);

} // namespace rollscope::viewer
