// What a party member's vocation, skill points and books give it.
#pragma once

#include "engine/games/dq9/content/written.hpp"

namespace rollscope::dq9 {

// Whether its vocation has the tree of `kind`, a type of weapon or "shield", or its points reach
// the panel that opens `kind` to any vocation. A kind with no tree, and a vocation that names no
// trees, rule nothing out. It reads no entry whole, so a picker can ask it of every piece of gear.
bool may_wield(const Value& fighter, const Value& content, std::string_view kind);

// The points at which any vocation may wield `kind`, if its tree has such a panel.
std::optional<int> points_to_wield(const Value& content, std::string_view kind);

// What a member with skill points lacks to know an ability.
struct PointsNeeded {
    std::string tree;
    int points = 0;
};

// Nothing if its points teach it, or if no points do, as for the ability of a book.
std::optional<PointsNeeded> points_lacking(const Value& fighter, const Value& content,
                                           std::string_view skill);

// The trees in which a member has points or a book, each with only the panels that it has earned.
struct Training {
    std::vector<TreeEntry> trees;

    Training(const WrittenCombatant& member, const Value& content);

    // The keys of the abilities that they teach, whatever it holds.
    std::vector<std::string> abilities() const;
};

// The whole tree's card, which says which of the panels this fighter has reached.
Card card_of_progress(const TreeEntry& tree, const Value& fighter, const Value& content);

// The spells that it has learnt by its level, and then its abilities. Some may lack figures.
std::vector<std::string> skills_taught(const WrittenCombatant& member, const Value& content);

// What it knows with `skills` left out: those of them that can be played.
std::vector<std::string> usual_skills(const WrittenCombatant& member, const Value& content);

// The bonuses of a tree hold only with the gear that it needs, and a panel that is also worn as a
// talent counts once.
bool in_force(const Panel& panel, const TreeEntry& tree, const Equipment& equipment);

} // namespace rollscope::dq9
