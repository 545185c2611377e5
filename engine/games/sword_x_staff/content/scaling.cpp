#include "engine/games/sword_x_staff/content/scaling.hpp"

#include <algorithm>

namespace rollscope::sxs {
namespace {

struct Quality {
    std::string_view name;
    int last_rank;
    double damage;
    double buff;
    double heal;
    double summon_atk;
    double decoy_hp;
};

constexpr std::array qualities = std::to_array<Quality>({
    {"Rare", 2, 0.7, 0.4, 0.6, 0.7, 0.7517},
    {"Epic", 5, 0.8, 0.6, 0.7, 0.8, 0.793},
    {"Legendary", 9, 1, 0.8, 0.8, 1, 0.867},
    {"Mythic", 15, 1.25, 1, 0.875, 1.16, 1.0197},
    {"Divine", 23, 1.55, 1.2, 1, 1.35, 1.1666},
    {"Immortal", highest_skill_rank, 2, 1.4, 1.15, 1.62, 1.3455},
});
static_assert(qualities.size() == quality_count);
constexpr Quality rare = qualities[0];
constexpr Quality divine = qualities[4];

constexpr std::array<int, highest_skill_rank> rank_twelfths{
    12,  16,  19,  22,  25,  30,  36,  42,  48,  56,  64,  72,  80,  88,  96,  110, 124,
    138, 152, 166, 180, 194, 208, 228, 248, 268, 288, 308, 328, 348, 368, 388, 408, 428};

// Flat-stat Charms have a ladder of their own: by rank, the multiplier of a factor of 0.28.
constexpr std::array<double, highest_skill_rank> charm_ladder{
    0.28, 0.3, 0.48, 0.51, 0.54, 0.8,  0.88, 0.96, 1.04, 1.4,  1.5,  1.6,
    1.7,  1.8, 1.9,  2.4,  2.52, 2.64, 2.76, 2.88, 3.0,  3.12, 3.24, 3.92,
    4.06, 4.2, 4.34, 4.48, 4.62, 4.76, 4.9,  5.04, 5.18, 5.32};

// The flat part of a heal or a shield, and those of a summon's stats, against that of a hit.
constexpr double aid_to_damage = 50.0 / 3;
constexpr double summon_hp_to_damage = 25.0 / 6;
constexpr double summon_atk_to_damage = 5.0 / 6;

const Quality& quality_of(int rank) {
    return *std::ranges::lower_bound(qualities, rank, {}, &Quality::last_rank);
}

double rank_factor(int rank) { return rank_twelfths.at(rank - 1) / 12.0; }

// The flat parts of buffs and shields grow with the quality as well as with the rank.
double buff_factor(int rank) { return rank_factor(rank) * quality_of(rank).buff / rare.buff; }

} // namespace

std::string_view Scaling::quality() const { return quality_of(rank).name; }

std::size_t Scaling::quality_index() const {
    return static_cast<std::size_t>(&quality_of(rank) - qualities.data());
}

double Scaling::damage(double coefficient) const {
    return coefficient * (quality_of(rank).damage / divine.damage);
}

double Scaling::buff(double figure) const { return figure * (quality_of(rank).buff / divine.buff); }

double Scaling::heal(double coefficient) const {
    return coefficient * (quality_of(rank).heal / divine.heal);
}

double Scaling::summon_atk() const { return quality_of(rank).summon_atk; }

double Scaling::decoy_hp() const { return quality_of(rank).decoy_hp; }

double Scaling::buff_column() const { return quality_of(rank).buff; }

double Scaling::flat_damage(double factor) const {
    return factor * rank_factor(rank) * skill_curve(tier, level);
}

double Scaling::flat_heal(double factor) const { return aid_to_damage * flat_damage(factor); }

double Scaling::flat_shield(double factor) const {
    return aid_to_damage * factor * buff_factor(rank) * skill_curve(tier, level);
}

double Scaling::flat_summon_hp(double factor) const {
    return summon_hp_to_damage * buff_column() * flat_damage(factor);
}

double Scaling::flat_summon_atk(double factor) const {
    return summon_atk_to_damage * flat_damage(factor);
}

std::optional<double> Scaling::flat_stat(Stat stat, Curve curve, double factor) const {
    const double growth = curve == Curve::skill ? buff_factor(rank)
                                                : charm_ladder.at(rank - 1) / charm_ladder.front();
    return stat_curve(curve, stat, tier, level).transform([&](double figure) {
        return factor * growth * figure;
    });
}

} // namespace rollscope::sxs
