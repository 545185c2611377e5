#include "engine/games/sword_x_staff/content/curves.hpp"

#include <algorithm>
#include <utility>

namespace rollscope::sxs {
namespace {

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

// A Champion's. Those of the other ranks are not known.
constexpr std::array charm_curves = std::to_array<CharmRow>({
    {1, {222, 1110, 177, 1040, 763, 416, 1486, 595}},
    {70, {6416, 32081, 5132, 6167, 4523, 860, 8813, 1267}},
    {80, {7429, 37146, 5943, 6514, 4777, 881, 9720, 1342}},
    {85, {8138, 40692, 6510, 6678, 4897, 890, 10155, 1373}},
    {90, {8847, 44238, 7078, 6876, 5042, 900, 10347, 1403}},
    {95, {10499, 52499, 8399, 7167, 5255, 909, 10553, 1433}},
    {96, {10830, 54151, 8664, 7168, 5257, 914, 10563, 1443}},
    {97, {11160, 55803, 8928, 7182, 5266, 918, 10632, 1443}},
    {98, {11491, 57455, 9192, 7243, 5311, 919, 10673, 1452}},
    {99, {11821, 59107, 9457, 7318, 5366, 921, 10715, 1462}},
    {100, {12151, 60759, 9721, 7356, 5395, 927, 10783, 1665}},
    {101, {12276, 61384, 9821, 7394, 5422, 928, 11014, 1694}},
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
    {135, {16892, 84462, 13514, 12662, 9285, 999, 35307, 2464}},
    {140, {18685, 93426, 14948, 14634, 10731, 1003, 42214, 2596}},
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

// The figure, known at every level, that a column stays closest in proportion to where both are
// known. It gives the column its shape where the rows are far apart or have run out.
double guide_of(CharmColumn column, int level) {
    constexpr int closest_tier = 4;
    switch (column) {
    case CharmColumn::def:
    case CharmColumn::hp:
    case CharmColumn::spd: return skill_curve(closest_tier, level);
    case CharmColumn::mastery:
    case CharmColumn::advanced_mastery: return level_row(level).mastery;
    case CharmColumn::effect: return level_row(level).effect;
    case CharmColumn::affinity:
    case CharmColumn::advanced_affinity: return level_row(level).affinity;
    }
    std::unreachable();
}

double charm_curve(CharmColumn column, int level) {
    const auto figure = [&](const CharmRow& row) { return row.figures.at(index(column)); };
    const CharmFigures known = charm_figures(level);
    if (known == CharmFigures::extended) {
        const CharmRow& last = charm_curves.back();
        return figure(last) * guide_of(column, level) / guide_of(column, last.level);
    }
    const auto above = std::ranges::lower_bound(charm_curves, level, {}, &CharmRow::level);
    if (known == CharmFigures::listed) return figure(*above);
    const auto below = above - 1;
    const auto gone = [&](int to) -> double {
        if (known == CharmFigures::interpolated) return to - below->level;
        return guide_of(column, to) - guide_of(column, below->level);
    };
    return figure(*below) + (figure(*above) - figure(*below)) * gone(level) / gone(above->level);
}

// On a skill's own curve each stat keeps one proportion to the flat part of a hit. Those of DEF
// and of DEF ignored are not known, and are taken to be ATK's.
std::optional<double> share_of_skill_curve(Stat stat) {
    switch (stat) {
    case Stat::hp:
    case Stat::atk:
    case Stat::def:
    case Stat::def_ignore_flat:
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
    const LevelRow& row = level_row(level);
    return tier == fantomon_tier ? row.fantomon_curve : row.curves.at(tier - 1);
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

CharmFigures charm_figures(int level) {
    if (std::ranges::contains(charm_curves, level, &CharmRow::level)) return CharmFigures::listed;
    if (level < charm_curves[1].level) return CharmFigures::early;
    return level < charm_curves.back().level ? CharmFigures::interpolated : CharmFigures::extended;
}

} // namespace rollscope::sxs
