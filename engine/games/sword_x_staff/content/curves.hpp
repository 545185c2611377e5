// The game's tables of flat parts by skill level.
#pragma once

#include "engine/games/sword_x_staff/content/levels.hpp"
#include "engine/games/sword_x_staff/content/stats.hpp"

#include <optional>

namespace rollscope::sxs {

constexpr int lowest_skill_level = 1;
constexpr int highest_skill_level = highest_level;

// A skill's tier picks its curve: from 1 to `highest_curve_tier`, or this for a Fantomon's skill.
constexpr int fantomon_tier = 11;

// The table that a flat stat follows: one of the two of flat-stat Charms, or the skill's own.
enum class Curve : std::uint8_t { basic, advanced, skill };
constexpr auto names_of(Curve) { return names("basic", "advanced", "skill"); }

// What a flat factor of 1 adds to a hit at skill rank 1.
double skill_curve(int tier, int level);

// What it adds to a stat. Nothing if the curve has no figure for that stat.
std::optional<double> stat_curve(Curve curve, Stat stat, int tier, int level);

// The first curve that has a figure for the stat.
std::optional<Curve> usual_curve(Stat stat);

// How the figures of flat-stat Charms are come by at a level. All but `listed` are assumed.
enum class CharmFigures : std::uint8_t { listed, early, interpolated, extended };
CharmFigures charm_figures(int level);

} // namespace rollscope::sxs
