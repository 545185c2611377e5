// Vocations and skill trees as they are written.
#pragma once

#include "engine/games/dq9/content/written_parts.hpp"

namespace rollscope::dq9 {

// The keys that the limits on a member read without reading a whole entry or fighter.
namespace training_key {
constexpr const char* vocation = "vocation";
constexpr const char* skill_points = "skill_points";
constexpr const char* trees = "trees";
constexpr const char* panels = "panels";
constexpr const char* points = "points";
constexpr const char* skill = "skill";
constexpr const char* needs = "needs";
constexpr const char* any_vocation = "any_vocation";
} // namespace training_key

constexpr int most_skill_points = 100; // in one tree

// What a tree gives at some number of points. Each text is empty if it is not given.
struct Panel {
    std::optional<int> points; // none for what the tree's book gives
    std::string skill;
    std::string stat;
    std::optional<Bonus> bonus;
    std::optional<int> by; // of the stat or the bonus
    std::optional<Talent> talent;
    std::optional<int> mp_saved;      // per cent of every cost
    std::optional<bool> any_vocation; // may wield what the tree needs
    std::string same_as;              // the key of a talent among the gear
    std::optional<bool> assumed;      // it is the guess that the tree's note speaks of

    Sheet stats() const;

    static const Fields<Panel>& fields();
};

// A tree of a weapon or of the shield has the key of what it needs.
struct TreeEntry : ContentEntry {
    static constexpr std::string_view collection = "trees";

    std::string needs; // as a skill does; empty for a vocation's own tree
    std::vector<Panel> panels;

    static const Fields<TreeEntry>& fields();
};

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
    // Keys and not references, so that a replay carries only the trees that have points.
    std::vector<std::string> trees;

    // The keys of the spells that it has learnt by that level.
    std::vector<std::string> spells_at(int level) const;

    static const Fields<VocationEntry>& fields();
};

} // namespace rollscope::dq9
