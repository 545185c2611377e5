// A playback's place as a share code or a draft has it.
#pragma once

#include "engine/scenario/shared_fight.hpp"
#include "viewer/model/playback/playback.hpp"

namespace rollscope::viewer {

// Nothing at the start.
std::optional<SharedPlayhead> place_of(const Playback& playback);

// It pauses there.
void go_to(Playback& playback, const SharedPlayhead& place);

} // namespace rollscope::viewer
