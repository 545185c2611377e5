// How a moment is marked: a banner over the stage, a light on its fighter and a stamp beside it.
#pragma once

#include "viewer/model/playback/captions.hpp"
#include "viewer/replay/stage/layout.hpp"
#include "viewer/replay/stage/stage_frame.hpp"

namespace rollscope::viewer {

// The first in large letters, and any others under it. There must be one.
void draw_moment_banner(StageFrame& stage, Box box, std::span<const MomentCaption> moments);

// Over the backdrop and under the figures. At the end the winners have one too.
void draw_spotlights(const Playback& playback, Box scene, const Layout& layout,
                     std::span<const MomentCaption> moments);

void draw_duel_stamps(StageFrame& stage, const Layout& layout,
                      std::span<const MomentCaption> moments);

// Only on free ground, and none for a fall, which the figure and its plate show.
void draw_team_stamps(StageFrame& stage, const Layout& layout,
                      std::span<const MomentCaption> moments);

} // namespace rollscope::viewer
