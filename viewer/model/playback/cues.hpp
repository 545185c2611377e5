// Animation as functions of the playhead. Nothing here keeps state, so scrubbing back draws the
// very frame that playing forward drew.
#pragma once

#include "viewer/model/playback/playback.hpp"

namespace rollscope::viewer {

// 0 before `from`, 1 after `to`, and eased between.
double ease(double value, double from, double to);

// Unless it says otherwise, each runs from 0 to 1.
struct Pose {
    double advance = 0; // of the way to the target
    double stride = 0;  // -1 to 1, while running
    double swing = 0;   // 1 is wound up, -1 is struck through
    double casting = 0;
    double recoil = 0;
    double flash = 0;
    double guard = 0;
    double dodge = 0;
    double fallen = 0;
    double arriving = 0; // 1 as it appears
    double breath = 0;   // -1 to 1
    std::optional<FighterId> target;

    bool operator==(const Pose&) const = default;
};

Pose pose_of(const Playback& playback, FighterId fighter);

// Where a fighter is on the grid, in cells.
struct Whereabouts {
    double x = 0;
    double y = 0;
    double lift = 0;                // off the ground, from 0 to 1
    const Travel* travel = nullptr; // that it is on
};

Whereabouts whereabouts_of(const Playback& playback, FighterId fighter);

// Sizes are in lines of ordinary text.
struct Floater {
    const HitMark* impact = nullptr;
    double rise = 0; // of its foot
    double height = 0;
    double opacity = 1;

    bool operator==(const Floater&) const = default;
};

// Newest first. Each is pushed up by those after it, so none overlaps another.
std::vector<Floater> floaters_of(const Playback& playback, FighterId target);

// The share of HP to which the pale trail of recent losses reaches.
double trailing_share(const Playback& playback, FighterId fighter);

// 1 at the moment, fading to 0.
double passive_glow(const Playback& playback, FighterId owner, std::string_view key);
double status_pulse(const Playback& playback, FighterId holder, std::uint32_t instance);

// The latest of the playing block's own hits that has happened.
const HitMark* latest_hit(const Playback& playback);

// Of one side, in order of id. Once it is crowded, the earliest arrivals that have fallen are
// cleared away.
std::vector<FighterId> fighters_on_stage(const Playback& playback, Side side);

} // namespace rollscope::viewer
