// What moves on a grid, as functions of the playhead.
#pragma once

#include "viewer/model/playback/playback.hpp"

namespace rollscope::viewer {

// Where a fighter is on the grid, in cells.
struct Whereabouts {
    double x = 0;
    double y = 0;
    double lift = 0;                // off the ground, in tile widths
    const Travel* travel = nullptr; // that it is on
};

Whereabouts whereabouts_of(const Playback& playback, FighterId fighter);

// Its latest move, which may be over. Null if it has made none lately.
const Travel* last_travel_of(const Playback& playback, FighterId fighter);

// The cells on which a hit comes down.
struct AreaFlash {
    EventIndex event = 0;
    const event::Impact* impact = nullptr;
    double age = 0; // 0 as it lands and 1 when it has faded; down to -1 while it is on its way

    bool operator==(const AreaFlash&) const = default;
};

// Oldest first. Of several hits that have landed on the same cells it has only the latest.
std::vector<AreaFlash> area_flashes_at(const Playback& playback);

// Whether the fighter's pet is at its side, and not on the board as a summon with the same look.
bool has_pet_beside(const Playback& playback, FighterId fighter);

} // namespace rollscope::viewer
