// What hits and statuses look like: missiles, sparks, auras and floating numbers.
#pragma once

#include "viewer/ui/figure.hpp"

namespace rollscope::viewer {

// `footings` is by fighter id.
void draw_blows(const Playback& playback, std::span<const Footing> footings, const Looks& looks);

// Under and behind the figure: the circle of a cast, burning ground.
void draw_ground_effects(const Playback& playback, FighterId fighter, const Footing& footing,
                         const Looks& looks);

// Over the figure: a shield's bubble, the stars of a stun.
void draw_auras(const Playback& playback, FighterId fighter, const Footing& footing);

// They rise from the foot of `column` and fade out at its top. A click inspects one. Each keeps
// clear of the labels in `taken`, and joins them.
void draw_floaters(Playback& playback, FighterId fighter, Box column, float line,
                   const Looks& looks, std::vector<Box>& taken);

} // namespace rollscope::viewer
