// How the figures of a Technique or Charm, written at Divine quality, follow rank and level.
#pragma once

#include "engine/games/sword_x_staff/content/curves.hpp"

namespace rollscope::sxs {

constexpr int highest_skill_rank = 34;
constexpr int usual_skill_rank = 22;
constexpr int highest_tier = 5;
constexpr std::size_t quality_count = 6;

struct Scaling {
    int rank = 1;
    int level = lowest_skill_level;
    int tier = 1;
    int elements = 0; // other than Physical, among the damaging Techniques equipped beside it

    std::string_view quality() const;
    std::size_t quality_index() const; // from 0, which is Rare

    // Each takes the Divine figure.
    double damage(double coefficient) const;
    double buff(double figure) const; // also shields and stats in percent
    double heal(double coefficient) const;

    // The plain factors of its quality, by which a summon's share of a stat is multiplied.
    double summon_atk() const;
    double decoy_hp() const;
    double buff_column() const;

    // Each takes the entry's flat factor.
    double flat_damage(double factor) const;
    double flat_heal(double factor) const;
    double flat_shield(double factor) const;
    double flat_summon_hp(double factor) const;
    double flat_summon_atk(double factor) const;
    // Nothing if the curve has no figure for the stat.
    std::optional<double> flat_stat(Stat stat, Curve curve, double factor) const;

    bool operator==(const Scaling&) const = default;
};

} // namespace rollscope::sxs
