// A fighter's stats, and the bases of its rank.
#pragma once

#include "engine/games/sword_x_staff/content/stats.hpp"

namespace rollscope::sxs {

class Sheet {
public:
    double operator[](Stat stat) const { return values_[index(stat)]; }
    double& operator[](Stat stat) { return values_[index(stat)]; }
    bool operator==(const Sheet&) const = default;

private:
    std::array<double, stat_count> values_{};
};

// A sheet during a fight. It knows which of its stats differ from those that it opened with.
class CurrentSheet {
public:
    CurrentSheet() = default;
    explicit CurrentSheet(const Sheet& opening) : values_(opening) {}

    double operator[](Stat stat) const { return values_[stat]; }
    const Sheet& values() const { return values_; }
    StatMask altered() const { return altered_; }

    void set(Stat stat, double value, const Sheet& opening) {
        values_[stat] = value;
        altered_ = value == opening[stat] ? altered_ & ~bit(stat) : altered_ | bit(stat);
    }

    bool operator==(const CurrentSheet&) const = default;

private:
    StatMask altered_ = 0;
    Sheet values_;
};

// What a rank divides ratings and damage by.
struct RankBases {
    double mastery = 1;
    double affinity = 1;
    double rating = 1;
    double effect = 1;
    double first_pvp = 1;
    double second_pvp = 1;
    double speed_scale = 1;
    double balance = 1;
};

} // namespace rollscope::sxs
