// The bars of the summary. They flow down a scrolling region.
#pragma once

#include "viewer/model/playback/tracks.hpp"

namespace rollscope::viewer {

// One side's damage and healing by fighter and source, on a scale that both sides share.
void show_sources(const Recording& recording, Side side);

// Damage and healing that are nobody's doing, if there are any.
void show_unowned_sources(const Recording& recording);

// The HP with which each fighter ends.
void show_last_hp(const Recording& recording);

void show_side_luck(const Timeline& timeline, const SideLuck& luck);

} // namespace rollscope::viewer
