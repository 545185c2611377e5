// Gear as it is written.
#pragma once

#include "engine/games/dq9/content/weapons.hpp"
#include "engine/games/dq9/content/written_parts.hpp"

namespace rollscope::dq9 {

struct GearEntry : ContentEntry {
    static constexpr std::string_view collection = "gear";

    GearSlot slot{};
    std::string type; // each text is empty if it is not given
    Sheet stats;
    std::string family;
    double family_factor = 1;
    int regeneration = 0;
    std::optional<Talent> talent;
    Defences defences;

    static const Fields<GearEntry>& fields();
};

struct WrittenCombatant;

// The entries of a member's gear, in the order written.
struct Equipment {
    std::vector<GearEntry> pieces;

    Equipment(const WrittenCombatant& member, const Value& content);

    // `needed` is a slot or a type of weapon. An empty one is always held.
    bool holds(std::string_view needed) const;
};

} // namespace rollscope::dq9
