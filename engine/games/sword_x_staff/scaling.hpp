// How the figures of a Technique or Charm, written at Divine quality, follow rank and level.
#pragma once

#include "engine/games/sword_x_staff/stats.hpp"

namespace rollscope::sxs {

constexpr int highest_skill_rank = 34;
constexpr int lowest_skill_level = 102;
constexpr int highest_skill_level = 130;
constexpr int highest_tier = 3;

struct Scaling {
    int rank = 22;
    int level = 127;
    int tier = 1;

    std::string_view quality() const;

    // Each takes the Divine figure.
    double damage(double coefficient) const;
    double buff(double figure) const; // also shields and stats in percent
    double heal(double coefficient) const;

    // Each takes the entry's flat factor.
    double flat_damage(double factor) const;
    double flat_heal(double factor) const;
    double flat_stat(Stat stat, double factor) const;
};

// Whether `flat_stat` knows the stat's value by level.
bool grows_with_level(Stat stat);

} // namespace rollscope::sxs
