// A fighter's row of skills, and its row of passives if it has any.
#pragma once

#include "viewer/replay/stage/stage_frame.hpp"

namespace rollscope::viewer {

// In a box that is lower than `loadout_height`, the two rows go side by side.
float loadout_height(const Fighter& fighter);
float least_loadout_height();
void draw_loadout(StageFrame& stage, Box box, FighterId id);

// Says whose skills they are, where they change from turn to turn. Gives the room that is left.
Box draw_loadout_owner(StageFrame& stage, Box box, FighterId id);

} // namespace rollscope::viewer
