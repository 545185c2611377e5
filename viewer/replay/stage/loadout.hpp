// A fighter's row of skills, and its row of passives if it has any.
#pragma once

#include "viewer/ui/figure.hpp"

namespace rollscope::viewer {

float loadout_height(const Fighter& fighter, bool roomy);
void draw_loadout(Box box, const Playback& playback, FighterId id, const Looks& looks);

} // namespace rollscope::viewer
