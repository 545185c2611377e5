// Animation as functions of the playhead. Nothing here keeps state, so scrubbing back draws the
// very frame that playing forward drew.
#pragma once

#include "viewer/model/playback/playback.hpp"

namespace rollscope::viewer {

constexpr Seconds flight_time{0.28}; // of a missile, which lands at the time of its hit

// 0 before `from`, 1 after `to`, and eased between.
double ease(double value, double from, double to);

// How big a blow looks, from 0 to 1, by the share of its target's HP that it takes. It rises
// fastest at first, since in a long fight every blow is a few per cent; a third or more is 1.
double weight_of(double share);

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
    double thrown = 0;   // off the ground, by the blow that felled it
    double arriving = 0; // 1 as it appears
    double leaving = 0;  // 1 once a summon that has fallen or left is out of sight
    double dimmed = 0;
    double breath = 0; // -1 to 1
    std::optional<FighterId> target;

    bool operator==(const Pose&) const = default;
};

Pose pose_of(const Playback& playback, FighterId fighter);

// The share of HP to which the pale trail of recent losses reaches. It holds all that a volley
// takes until that is over.
double trailing_share(const Playback& playback, FighterId fighter);

// 1 at the moment, fading to 0.
double passive_glow(const Playback& playback, FighterId owner, std::string_view key);
double status_pulse(const Playback& playback, FighterId holder, std::uint32_t instance);

// The latest of the playing block's own hits that has happened.
const HitMark* latest_hit(const Playback& playback);

// Whoever is choosing or acting, which need not be the one whose turn began last.
std::optional<FighterId> fighter_in_focus(const Playback& playback);

// Of one side, in order of id. A summon stays for a moment after it has fallen or left. Once the
// side is crowded, the earliest other arrivals that have fallen are cleared away.
std::vector<FighterId> fighters_on_stage(const Playback& playback, Side side);

} // namespace rollscope::viewer
