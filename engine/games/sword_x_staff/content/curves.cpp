#include "engine/games/sword_x_staff/content/curves.hpp"

#include <algorithm>

namespace rollscope::sxs {
namespace {

// A row a level, and a column a tier.
constexpr std::array skill_curves = std::to_array<std::array<double, highest_curve_tier>>({
    {8860, 13871, 14930, 29489}, // 102
    {8915, 13951, 15039, 29652}, // 103
    {8954, 13961, 15167, 29814}, // 104
    {8962, 14146, 15191, 29976}, // 105
    {9059, 14194, 15451, 30139}, // 106
    {9060, 14262, 15712, 30301}, // 107
    {9060, 14421, 15972, 30464}, // 108
    {9061, 14438, 16233, 30626}, // 109
    {9061, 14564, 16494, 30789}, // 110
    {9062, 14681, 16895, 31066}, // 111
    {9062, 14696, 17297, 31343}, // 112
    {9063, 14865, 17699, 31621}, // 113
    {9064, 14924, 18100, 31898}, // 114
    {9064, 14970, 18502, 32176}, // 115
    {9065, 15167, 18904, 32453}, // 116
    {9085, 15245, 19305, 32730}, // 117
    {9237, 15520, 19707, 33008}, // 118
    {9255, 15795, 20109, 33285}, // 119
    {9286, 16069, 20510, 33563}, // 120
    {9415, 16325, 20808, 33623}, // 121
    {9425, 16580, 21106, 33683}, // 122
    {9593, 16835, 21404, 33743}, // 123
    {9596, 17091, 21701, 33803}, // 124
    {9619, 17346, 21999, 33864}, // 125
    {9766, 17601, 22297, 33924}, // 126
    {9770, 17857, 22595, 33984}, // 127
    {9936, 18112, 22892, 34044}, // 128
    {9948, 18367, 23190, 34104}, // 129
    {9952, 18623, 23488, 34165}, // 130
});
static_assert(skill_curves.size() == highest_skill_level - lowest_skill_level + 1);

enum class CharmColumn : std::uint8_t {
    def,
    hp,
    spd,
    mastery,
    effect,
    affinity,
    advanced_mastery,
    advanced_affinity
};

struct CharmRow {
    int level;
    std::array<double, index(CharmColumn::advanced_affinity) + 1> figures;
};

constexpr std::array charm_curves = std::to_array<CharmRow>({
    {102, {12401, 62009, 9921, 7471, 5479, 928, 11665, 1722}},
    {103, {12526, 62634, 10021, 7548, 5535, 932, 12506, 1751}},
    {104, {12651, 63258, 10121, 7638, 5601, 935, 13502, 1780}},
    {105, {12776, 63883, 10221, 8053, 5905, 936, 14455, 1808}},
    {106, {12901, 64508, 10321, 8236, 6040, 936, 15014, 1837}},
    {107, {13026, 65133, 10421, 8360, 6131, 941, 15632, 1866}},
    {108, {13151, 65758, 10521, 8441, 6190, 944, 16174, 1894}},
    {109, {13276, 66382, 10621, 8501, 6234, 946, 16707, 1923}},
    {110, {13401, 67007, 10721, 8595, 6303, 948, 17228, 1952}},
    {115, {14254, 71274, 11403, 8879, 6511, 960, 18968, 2011}},
    {120, {15099, 75498, 12079, 9187, 6737, 972, 20317, 2066}},
    {125, {15104, 75520, 12083, 9351, 6857, 982, 21428, 2199}},
    {130, {15108, 75542, 12086, 9445, 6926, 991, 22509, 2331}},
});

// The game has no figure for Physical RES and Effect RES, which take those of Mastery and
// Effect Hit.
std::optional<CharmColumn> charm_column(Curve curve, Stat stat) {
    if (curve == Curve::advanced) {
        if (stat == Stat::elemental_mastery) return CharmColumn::advanced_mastery;
        if (is_one_of(stat, Stat::light_affinity, Stat::dark_affinity))
            return CharmColumn::advanced_affinity;
        return {};
    }
    if (stat == Stat::def) return CharmColumn::def;
    if (stat == Stat::hp) return CharmColumn::hp;
    if (stat == Stat::spd) return CharmColumn::spd;
    if (is_one_of(stat, Stat::elemental_mastery, Stat::physical_mastery, Stat::elemental_res,
                  Stat::physical_res))
        return CharmColumn::mastery;
    if (is_one_of(stat, Stat::effect_hit, Stat::effect_res)) return CharmColumn::effect;
    if (is_one_of(stat, Stat::wind_affinity, Stat::water_affinity, Stat::fire_affinity))
        return CharmColumn::affinity;
    return {};
}

double charm_curve(CharmColumn column, int level) {
    const auto* above = std::ranges::lower_bound(charm_curves, level, {}, &CharmRow::level);
    const double high = above->figures.at(index(column));
    if (above->level == level) return high;
    const auto* below = above - 1;
    const double low = below->figures.at(index(column));
    return low + (high - low) * (level - below->level) / (above->level - below->level);
}

// On a skill's own curve each stat keeps one proportion to the flat part of a hit.
std::optional<double> share_of_skill_curve(Stat stat) {
    switch (stat) {
    case Stat::hp:
    case Stat::atk:
    case Stat::spd: return 5.0 / 6;
    case Stat::dmg_flat:
    case Stat::dmg_res_flat:
    case Stat::technique_bonus_flat:
    case Stat::single_hit_bonus_flat: return 1.0 / 3;
    case Stat::crit_dmg_flat: return 5.0 / 12;
    case Stat::block_flat: return 2.0 / 5;
    default: return {};
    }
}

} // namespace

double skill_curve(int tier, int level) {
    return skill_curves.at(level - lowest_skill_level).at(tier - 1);
}

std::optional<double> stat_curve(Curve curve, Stat stat, int tier, int level) {
    if (curve == Curve::skill)
        return share_of_skill_curve(stat).transform(
            [&](double share) { return share * skill_curve(tier, level); });
    return charm_column(curve, stat).transform([&](CharmColumn column) {
        return charm_curve(column, level);
    });
}

std::optional<Curve> usual_curve(Stat stat) {
    for (const Curve curve : {Curve::basic, Curve::advanced, Curve::skill})
        if (stat_curve(curve, stat, 1, lowest_skill_level)) return curve;
    return {};
}

bool has_charm_figures(int level) {
    return std::ranges::contains(charm_curves, level, &CharmRow::level);
}

} // namespace rollscope::sxs
