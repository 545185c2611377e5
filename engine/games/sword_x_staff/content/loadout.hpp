// Who may equip what, and at which rank and level.
#pragma once

#include "engine/games/sword_x_staff/content/scaling.hpp"
#include "engine/games/sword_x_staff/content/written.hpp"

namespace rollscope::sxs {

// A character's Techniques, and the rank and level at which it has any Technique or Charm.
class Training {
public:
    // The character has a skill level. Both must outlive this.
    Training(const Character& character, const Value& content);

    std::span<const TechniqueEntry> techniques() const { return techniques_; }

    Scaling scaling(const TechniqueEntry& entry) const;
    Scaling scaling(const CharmEntry& entry) const;

private:
    Scaling scaling(const AbilityEntry& entry, const Keyed<int>& own_ranks,
                    const Keyed<int>& own_levels) const;

    const Character& character_;
    const Value& content_;
    std::vector<TechniqueEntry> techniques_;
    int elements_ = 0;
};

// "Warrior or Mage"; empty for an entry that anyone can equip.
std::string learners(const AbilityEntry& entry, const Value& content);

} // namespace rollscope::sxs
