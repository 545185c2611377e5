// The game's tables of flat parts by skill level, for a character of Champion rank.
#pragma once

#include "engine/games/sword_x_staff/content/stats.hpp"

#include <optional>

namespace rollscope::sxs {

constexpr int lowest_skill_level = 102;
constexpr int highest_skill_level = 130;
constexpr int highest_curve_tier = 4;

// The table that a flat stat follows: one of the two of flat-stat Charms, or the skill's own.
enum class Curve : std::uint8_t { basic, advanced, skill };
constexpr auto names_of(Curve) { return names("basic", "advanced", "skill"); }

// What a flat factor of 1 adds to a hit at skill rank 1.
double skill_curve(int tier, int level);

// What it adds to a stat. Nothing if the curve has no figure for that stat.
std::optional<double> stat_curve(Curve curve, Stat stat, int tier, int level);

// The first curve that has a figure for the stat.
std::optional<Curve> usual_curve(Stat stat);

// Whether the figures of flat-stat Charms are known at the level, and not interpolated.
bool has_charm_figures(int level);

} // namespace rollscope::sxs
