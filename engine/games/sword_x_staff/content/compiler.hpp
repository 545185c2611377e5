// Turns a Technique or a Charm, and all that it refers to, into what the rules use.
#pragma once

#include "engine/games/sword_x_staff/content/ability.hpp"
#include "engine/games/sword_x_staff/content/written.hpp"

#include <memory>

namespace rollscope::sxs {

using CompiledAbility = Checked<std::unique_ptr<const Ability>>;

// All that an entry's figures depend on.
struct Circumstances {
    Scaling scaling;
    bool on_grid = true;
    bool fantomon_support = false; // its strikes have the Fantomon's ATK
    std::string_view companion;    // the name of the summon or Fantomon that has it, if one does
    bool governed = true;          // else not even what says that it is
    bool among_allies = true;      // its wearer counts among the allies around it
    bool on_main_target = true;    // of a Technique that it follows

    bool operator==(const Circumstances&) const = default;
};

CompiledAbility compile(const TechniqueEntry& entry, Circumstances given, const Value& content);
CompiledAbility compile(const CharmEntry& entry, Circumstances given, const Value& content);

} // namespace rollscope::sxs
