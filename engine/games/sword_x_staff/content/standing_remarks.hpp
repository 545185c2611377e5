// Which of the figures that follow levels and ranks are assumed, for reports and for cards.
#pragma once

#include "engine/games/sword_x_staff/content/ability.hpp"
#include "engine/games/sword_x_staff/content/written.hpp"
#include "engine/sim/remarks.hpp"

#include <set>

namespace rollscope::sxs {

// The tables that the flat parts of a Technique or Charm are read from.
struct FlatParts {
    bool skill_curve = false;
    bool charm_curve = false;
    bool guessed_share = false; // of the skill's curve

    void add(const Modifier& modifier);
};

class StandingRemarks {
public:
    // The character has a rank and a skill level.
    void add(const Character& character, const Value& content);
    // Of something that the character last added has, at that skill level.
    void add(const FlatParts& parts, int level);

    void write_to(Remarks& remarks) const;

private:
    std::optional<int> level_cap_; // of the rank of the character last added
    std::set<std::string_view> in_play_;
    Warnings warnings_;
};

// For its card: what is assumed about the stats that it gives at its level. Empty if nothing is.
std::string assumed_figures(const Ability& ability);

} // namespace rollscope::sxs
