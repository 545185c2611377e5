// Skill trees as a player reads them.
#include "engine/games/dq9/content/training.hpp"
#include "engine/games/dq9/parts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope::dq9 {
namespace {

std::string panel_text(const Panel& panel, const Value& content) {
    std::vector<std::string> gains;
    if (!panel.skill.empty()) gains.push_back(entry_of<SkillEntry>(content, panel.skill).name);
    if (!panel.stat.empty()) gains.push_back(bonuses_text(panel.stats().values, stat_infos));
    if (panel.bonus) gains.push_back(bonus_line(*panel.bonus, panel.by.value_or(0)));
    if (panel.talent) gains.emplace_back(talent_text(*panel.talent));
    if (panel.mp_saved) gains.push_back(fmt::format("Skills cost {}% less MP", *panel.mp_saved));
    if (panel.any_vocation == true) gains.emplace_back("Any vocation may wield it");
    return fmt::format("{}: {}", panel.points ? std::to_string(*panel.points) : "Book",
                       fmt::join(gains, ", "));
}

} // namespace

Card card_of(const TreeEntry& tree, const Value& content) {
    const std::string condition = tree.needs.empty()         ? ""
                                  : tree.needs == bare_hands ? ", with bare hands"
                                                             : ", with the " + tree.needs;
    // The plain sword among the gear has the key of its tree.
    Card card = plain_card(tree, EntryKind::passive, "tree:" + tree.key, "skill tree" + condition);
    card.name += " skill";
    for (const Panel& panel : tree.panels) card.lines.push_back(panel_text(panel, content));
    return card;
}

Card card_of_progress(const TreeEntry& tree, const Value& fighter, const Value& content) {
    Card card = card_of(tree, content);
    const Training training{read_fighter<WrittenCombatant>(fighter), content};
    const auto earned = std::ranges::find(training.trees, tree.key, &TreeEntry::key);
    std::size_t reached = 0;
    for (std::size_t i = 0; earned != training.trees.end() && i < tree.panels.size(); ++i) {
        if (!std::ranges::contains(earned->panels, tree.panels[i].points, &Panel::points)) continue;
        card.lines[i] += " (reached)";
        ++reached;
    }
    card.subtitle =
        fmt::format("{} of {} panels reached · {}", reached, tree.panels.size(), card.subtitle);
    return card;
}

} // namespace rollscope::dq9
