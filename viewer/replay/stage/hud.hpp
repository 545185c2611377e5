// The figures around the arena: turn order, HP and statuses.
#pragma once

#include "viewer/ui/figure.hpp"

namespace rollscope::viewer {

// Portraits of the turns to come on the left, the round on the right.
void draw_turn_order(Box box, Playback& playback, const Looks& looks);

void draw_battlefield(Box box, Playback& playback);

// Name, HP, other resources and statuses. A short box gets a smaller form of each.
void draw_vitals(Box box, Playback& playback, FighterId id, const Looks& looks);

void draw_hp_bar(Box bar, const Playback& playback, FighterId id);

// Of a fighter's first resource, its second, and so on.
Rgba resource_colour(std::size_t position);

} // namespace rollscope::viewer
