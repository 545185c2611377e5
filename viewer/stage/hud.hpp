// The figures around the arena: turn order, HP, statuses, skills and passives.
#pragma once

#include "viewer/stage/figure.hpp"

namespace rollscope::viewer {

// Portraits of the turns to come on the left, the round on the right.
void draw_turn_order(Box box, Playback& playback, const Looks& looks);

void draw_battlefield(Box box, Playback& playback);

// Name, HP, other resources and statuses. A short box gets a smaller form of each.
void draw_vitals(Box box, Playback& playback, FighterId id, const Looks& looks);

// A row of skills, and a row of passives if there are any.
float loadout_height(const Fighter& fighter);
void draw_loadout(Box box, const Playback& playback, FighterId id, const Looks& looks);

} // namespace rollscope::viewer
