// What the stage says of each fighter: its plate, with HP, resources and statuses, and its name.
#pragma once

#include "viewer/model/playback/captions.hpp"
#include "viewer/replay/stage/layout.hpp"
#include "viewer/replay/stage/stage_frame.hpp"

namespace rollscope::viewer {

// A short box gets a smaller form of each part, and then fewer parts.
void draw_plate(StageFrame& stage, Box box, FighterId id, std::span<const MomentCaption> moments);

void draw_hp_bar(Box bar, const Playback& playback, FighterId id);
void draw_resource_line(Box line, const Resource& resource);

// By the feet of each that has a plate or is acting. One that has no room there is left out, but
// the actor's goes further off.
void draw_names(StageFrame& stage, const Layout& layout);

} // namespace rollscope::viewer
