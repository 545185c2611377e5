// What some Techniques and Charms bring to a fight, which decides the rules that it can meet.
#pragma once

#include "engine/games/sword_x_staff/content/standing_remarks.hpp"

#include <bitset>

namespace rollscope::sxs {

// clang-format off
enum class Feature : std::uint8_t {
    watches_hp, strikes, answers_strikes, heals, harmless_hits, eases, ailments,
    ground, burning, untargeted, one_target, sure_hits, jumps, recasts,
    leaps_beside, retreats, teleports, pushes, sideways_pushes, true_damage, airborne,
    minds_airborne, minds_entering, taunts, stealth, auras, guards, gives_to_others, ally_saves, revivals,
    keeps_distance, for_nearby_allies, support_strikes,
};
// clang-format on

class Repertoire {
public:
    Repertoire() = default;
    explicit Repertoire(const Ability& ability);

    bool has(Feature feature) const { return features_[index(feature)]; }
    const FlatParts& flat_parts() const { return flat_parts_; }

    // Takes its features, and not its flat parts, which go with one skill level.
    void add(const Repertoire& other) { features_ |= other.features_; }

private:
    void note(Feature feature, bool present) {
        if (present) features_.set(index(feature));
    }

    void add(const Targeting& targeting);
    void add(const Skill& skill);
    void add(const StatusSpec& status);
    void add(const TriggerSpec& trigger);
    void add(const Effect& effect);

    std::bitset<index(Feature::support_strikes) + 1> features_;
    FlatParts flat_parts_;
};

} // namespace rollscope::sxs
