// A fighter as it is at the playhead, down a panel or a tooltip.
#pragma once

#include "viewer/model/playback/playback.hpp"

namespace rollscope::viewer {

// What it is, where it stands, its HP, its resources and its statuses.
void show_condition(const Playback& playback, FighterId id);

// A list to choose another from, its condition, and its sheet with each modifier's origin.
void show_fighter(Playback& playback, FighterId id);

} // namespace rollscope::viewer
