// The win chance through one fight, and how far each roll moved it.
// "Win chance" means the chance of meeting the goal.
#pragma once

#include "engine/analysis/analysis.hpp"
#include "engine/analysis/statistics.hpp"
#include "engine/analysis/unfinished.hpp"
#include "engine/timeline/timeline.hpp"

namespace rollscope {

constexpr std::int64_t most_play_outs = 1'000'000;

struct CurvePoint {
    EventIndex event = 0; // the last of an action; 0 for the opening
    std::int64_t play_outs = 0;
    std::int64_t met = 0;
    std::array<std::int64_t, count_of<Outcome>> outcomes{};
    bool over = false; // the fight has ended here, so the chance is exact

    Share chance() const;
    double share(Outcome outcome) const;
    bool operator==(const CurvePoint&) const = default;
};

struct Swing {
    RollId roll{};
    Change change; // the win chance after its outcome, minus the chance just before it
    std::int64_t pairs = 0;
    bool confirmed = false; // it was measured again on fresh dice, and this is that measure

    bool operator==(const Swing&) const = default;
};

struct Luck {
    static constexpr std::size_t most_turning_points = 5;

    std::vector<CurvePoint> curve;
    std::vector<Swing> swings;      // of the rolls that were in doubt, ranked
    std::size_t turning_points = 0; // the first swings: confirmed, and well clear of noise
    std::size_t unsettled = 0;      // rolls that were measured too little to be ruled out as such
    bool finished = false;

    bool measured() const { return !curve.empty(); }
    const Swing* swing_of(RollId roll) const;
    Unfinished unfinished() const; // of the curve's play-outs
    bool operator==(const Luck&) const = default;
};

// The usual count, or fewer for a fight so long that they would take minutes.
std::int64_t play_outs_for(const Timeline& timeline);

// The curve alone, or the swings too.
enum class LuckDepth : bool { curve, swings };

struct LuckRequest {
    using Answer = Luck;
    static constexpr std::string_view key = "luck";
    static constexpr std::int64_t usual_play_outs = 2'000;

    Scenario scenario;
    Goal goal;
    Seed seed = 1;
    std::vector<Force> forces;
    std::int64_t play_outs = usual_play_outs; // at each action; the work on swings grows with it
    LuckDepth depth = LuckDepth::swings;
};

// It works in passes, of which the first is a coarse curve. When it is stopped it gives the last
// whole one.
Checked<Luck> analyse(const LuckRequest& request, const Workers& workers = {},
                      const SoFar<Luck>& so_far = {});

} // namespace rollscope
