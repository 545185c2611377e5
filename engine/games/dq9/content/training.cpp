#include "engine/games/dq9/content/training.hpp"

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

bool in_force(const Panel& panel, const TreeEntry& tree, const Equipment& equipment) {
    return equipment.holds(tree.needs) &&
           !std::ranges::contains(equipment.pieces, panel.same_as, &GearEntry::key);
}

} // namespace rollscope::dq9
