// What hits and statuses look like: missiles, sparks and auras.
#pragma once

#include "viewer/ui/figure.hpp"

namespace rollscope::viewer {

constexpr Rgba critical_red = rgb(0xe0244f); // no element has it

// `travelled` is the share of the way, from 0 to 1.
void draw_comet(ImVec2 from, ImVec2 to, float travelled, float size, Rgba colour);

// A glow for a fighter that appears or vanishes, which it makes smaller meanwhile.
void draw_coming_or_going(Footing& footing, const Pose& pose);

// `footings` is by fighter id.
void draw_blows(const Playback& playback, std::span<const Footing> footings, const Looks& looks);

// Under and behind the figure: the circle of a cast, burning ground.
void draw_ground_effects(const Playback& playback, FighterId fighter, const Footing& footing,
                         const Looks& looks);

// Over the figure: a shield's bubble, the stars of a stun.
void draw_auras(const Playback& playback, FighterId fighter, const Footing& footing);

} // namespace rollscope::viewer
