// Vocations as they are written.
#pragma once

#include "engine/games/dq9/content/written_parts.hpp"

namespace rollscope::dq9 {

struct SpellByLevel {
    int level = 1;
    std::string skill; // empty for a spell that Rollscope lacks
    std::string name;

    static const Fields<SpellByLevel>& fields();
};

struct VocationEntry : ContentEntry {
    static constexpr std::string_view collection = "vocations";

    std::string look;
    Sheet first;
    Sheet last;
    float glow = 1;
    std::optional<EntryKey> coup;
    std::optional<EntryKey> co_op;
    EntryKey attack;
    EntryKey defend;
    EntryKey flee;
    std::vector<SpellByLevel> spells;
    bool spells_complete = false;

    // The keys of the spells that it has learnt by that level.
    std::vector<std::string> spells_at(int level) const;

    static const Fields<VocationEntry>& fields();
};

} // namespace rollscope::dq9
