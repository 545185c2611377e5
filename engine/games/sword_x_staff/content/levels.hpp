// The game's figures by level.
#pragma once

#include <array>

namespace rollscope::sxs {

constexpr int highest_level = 250;
constexpr int highest_curve_tier = 5;

// Each figure is that of the lowest rank that reaches the level.
struct LevelRow {
    // By a character's level: what its ratings are divided by.
    double mastery;
    double affinity;
    double rating;
    double effect;

    // By a skill's level: what a flat factor of 1 adds to a hit.
    std::array<double, highest_curve_tier> curves;
    double fantomon_curve;

    // By a character's level: the governor's balance at the two ranks that have one.
    double paragon_balance;
    double saint_balance;
};

// From 1 to `highest_level`.
const LevelRow& level_row(int level);

} // namespace rollscope::sxs
