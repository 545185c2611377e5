#include "engine/games/sword_x_staff/scaling.hpp"

#include <algorithm>

namespace rollscope::sxs {
namespace {

struct Quality {
    std::string_view name;
    int last_rank;
    double damage;
    double buff;
    double heal;
};

constexpr std::array qualities = std::to_array<Quality>({
    {"Rare", 2, 0.7, 0.4, 0.6},
    {"Epic", 5, 0.8, 0.6, 0.7},
    {"Legendary", 9, 1, 0.8, 0.8},
    {"Mythic", 15, 1.25, 1, 0.875},
    {"Divine", 23, 1.55, 1.2, 1},
    {"Immortal", highest_skill_rank, 2, 1.4, 1.15},
});
constexpr Quality divine = qualities[4];

constexpr std::array<int, highest_skill_rank> rank_twelfths{
    12,  16,  19,  22,  25,  30,  36,  42,  48,  56,  64,  72,  80,  88,  96,  110, 124,
    138, 152, 166, 180, 194, 208, 228, 248, 268, 288, 308, 328, 348, 368, 388, 408, 428};

struct CurvePoint {
    int level;
    std::array<double, highest_tier> by_tier;
};

constexpr std::array curves = std::to_array<CurvePoint>({
    {lowest_skill_level, {8860, 13871, 14930}},
    {103, {8915, 13951, 15039}},
    {110, {9061, 14564, 16494}},
    {120, {9286, 16069, 20510}},
    {127, {9770, 17857, 22595}},
    {highest_skill_level, {9952, 18623, 23488}},
});

constexpr double heal_to_damage_flat = 16.667;
constexpr int level_of_stat_values = 127;

const Quality& quality_of(int rank) {
    return *std::ranges::lower_bound(qualities, rank, {}, &Quality::last_rank);
}

double rank_factor(int rank) { return rank_twelfths.at(rank - 1) / 12.0; }

double curve(int tier, int level) {
    const auto* above = std::ranges::lower_bound(curves, level, {}, &CurvePoint::level);
    const double high = above->by_tier.at(tier - 1);
    if (above->level == level) return high;
    const auto* below = above - 1;
    const double low = below->by_tier.at(tier - 1);
    return low + (high - low) * (level - below->level) / (above->level - below->level);
}

double stat_value(Stat stat) {
    if (stat == Stat::hp) return 86'096;
    if (stat == Stat::atk || stat == Stat::def) return 17'218;
    if (stat == Stat::spd) return 13'775;
    if (stat == Stat::effect_hit || stat == Stat::effect_res) return 67'016;
    if (stat >= Stat::elemental_mastery && stat <= Stat::physical_res) return 114'098;
    if (stat >= Stat::wind_affinity && stat <= Stat::dark_affinity) return 8'365;
    return 0;
}

} // namespace

std::string_view Scaling::quality() const { return quality_of(rank).name; }

double Scaling::damage(double coefficient) const {
    return coefficient * (quality_of(rank).damage / divine.damage);
}

double Scaling::buff(double figure) const { return figure * (quality_of(rank).buff / divine.buff); }

double Scaling::heal(double coefficient) const {
    return coefficient * (quality_of(rank).heal / divine.heal);
}

double Scaling::flat_damage(double factor) const {
    return factor * rank_factor(rank) * curve(tier, level);
}

double Scaling::flat_heal(double factor) const { return heal_to_damage_flat * flat_damage(factor); }

double Scaling::flat_stat(Stat stat, double factor) const {
    const double growth = curve(highest_tier, level) / curve(highest_tier, level_of_stat_values);
    return factor * rank_factor(rank) * stat_value(stat) * growth;
}

bool grows_with_level(Stat stat) { return stat_value(stat) > 0; }

} // namespace rollscope::sxs
