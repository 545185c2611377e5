#include "engine/games/dq9/content/training.hpp"

#include "engine/games/dq9/content/gaps.hpp"

namespace rollscope::dq9 {

std::optional<int> points_to_wield(const Value& content, std::string_view kind) {
    for (const Value& panel : content[TreeEntry::collection][kind][training_key::panels].items())
        if (panel[training_key::any_vocation].flag())
            return panel[training_key::points].small_integer();
    return std::nullopt;
}

bool may_wield(const Value& fighter, const Value& content, std::string_view kind) {
    using namespace training_key;
    const auto own = content[VocationEntry::collection][fighter[vocation].text()][trees].items();
    if (own.empty() || std::ranges::contains(own, kind, &Value::text)) return true;
    if (content[TreeEntry::collection][kind].is_null()) return true;
    const auto needed = points_to_wield(content, kind);
    return needed && fighter[skill_points][kind].small_integer() >= *needed;
}

std::optional<PointsNeeded> points_lacking(const Value& fighter, const Value& content,
                                           std::string_view skill) {
    std::optional<PointsNeeded> lacking;
    for (const auto& [key, tree] : content[TreeEntry::collection].members())
        for (const Value& panel : tree[training_key::panels].items()) {
            if (panel[training_key::skill].text() != skill) continue;
            const int needed = panel[training_key::points].small_integer();
            if (fighter[training_key::skill_points][key].small_integer() >= needed)
                return std::nullopt;
            lacking = {key, needed};
        }
    return lacking;
}

Sheet Panel::stats() const {
    Sheet gained;
    for (std::size_t i = 0; i < stat_infos.size(); ++i)
        if (stat_infos[i].key == stat) gained.values[i] = by.value_or(0);
    return gained;
}

std::vector<std::string> VocationEntry::spells_at(int level) const {
    std::vector<std::string> learnt;
    for (const SpellByLevel& spell : spells)
        if (!spell.skill.empty() && spell.level <= level) learnt.push_back(spell.skill);
    return learnt;
}

Training::Training(const WrittenCombatant& member, const Value& content) {
    const auto add = [&](const std::string& key, int points) {
        if (std::ranges::contains(trees, key, &TreeEntry::key)) return;
        const bool has_book = std::ranges::contains(member.books, key);
        TreeEntry& tree = trees.emplace_back(entry_of<TreeEntry>(content, key));
        std::erase_if(tree.panels, [&](const Panel& panel) {
            return panel.points ? *panel.points > points : !has_book;
        });
    };
    for (const auto& [key, points] : member.skill_points) add(key, points);
    for (const std::string& key : member.books) add(key, 0);
}

std::vector<std::string> Training::abilities() const {
    std::vector<std::string> keys;
    for (const TreeEntry& tree : trees)
        for (const Panel& panel : tree.panels)
            if (!panel.skill.empty()) keys.push_back(panel.skill);
    return keys;
}

std::vector<std::string> skills_taught(const WrittenCombatant& member, const Value& content) {
    auto keys = entry_of<VocationEntry>(content, member.vocation).spells_at(member.level());
    for (std::string& key : Training{member, content}.abilities())
        if (!std::ranges::contains(keys, key)) keys.push_back(std::move(key));
    return keys;
}

std::vector<std::string> usual_skills(const WrittenCombatant& member, const Value& content) {
    auto keys = skills_taught(member, content);
    std::erase_if(keys, [&](const std::string& key) {
        return gap_in_skill(content, SkillEntry::collection, key).has_value();
    });
    return keys;
}

bool in_force(const Panel& panel, const TreeEntry& tree, const Equipment& equipment) {
    return equipment.holds(tree.needs) &&
           !std::ranges::contains(equipment.pieces, panel.same_as, &GearEntry::key);
}

} // namespace rollscope::dq9
