// The builds of party members.
#include "engine/games/dq9/content/builds.hpp"
#include "engine/games/dq9/content/gaps.hpp"

#include <fmt/format.h>

#include <ranges>

namespace rollscope::dq9 {

namespace {

constexpr int least_coup_level = 10;

// In per cent.
int mp_saved_by(const Training& training, const Equipment& equipment) {
    int saved = 0;
    for (const TreeEntry& tree : training.trees)
        for (const Panel& panel : tree.panels)
            if (in_force(panel, tree, equipment)) saved += panel.mp_saved.value_or(0);
    return std::min(saved, 100);
}

} // namespace

// Each tree is one origin of a stat. Attack from a tree that needs no gear is Strength.
void BuildMaker::train(Build& build, const Training& training, const Equipment& equipment) {
    for (const TreeEntry& tree : training.trees) {
        if (tree.panels.empty() || !equipment.holds(tree.needs)) continue;
        Sheet gained;
        for (const Panel& panel : tree.panels) {
            if (!in_force(panel, tree, equipment)) continue;
            gained.add(panel.stats(), "", {});
            if (panel.bonus)
                build.bonuses[*panel.bonus] += static_cast<float>(panel.by.value_or(0));
            if (panel.talent) build.talents[*panel.talent] = true;
        }
        Card card = card_of(tree, content_);
        build.sheet.add(gained, card.name, build.shown.stats);
        if (tree.needs.empty()) build.strength += gained[Stat::attack];
        setup_.add_card(setup_.opening.roster.next_id(), std::move(card));
    }
}

void BuildMaker::learn_member_skills(Build& build, const WrittenCombatant& written,
                                     const VocationEntry& vocation, const Equipment& equipment,
                                     const Training& training) {
    const FighterId id = setup_.opening.roster.next_id();
    learn(build, id, vocation.attack);
    const SkillForm form{.mp_saved = mp_saved_by(training, equipment)};
    const auto taught = training.abilities();
    // The abilities of the weapons that it does not hold would only clutter its menus.
    const auto is_put_away = [&](const std::string& key) {
        return !equipment.holds(
                   content_[SkillEntry::collection][key][training_key::needs].text()) &&
               std::ranges::contains(taught, key) && !written.order_for(key) &&
               !gap_in_skill(content_, SkillEntry::collection, key);
    };
    for (const EntryKey& key : written.skills)
        if (!is_put_away(*key)) learn(build, id, key, form);
    if (written.items->size() > most_items)
        problems_.emplace_back(
            written.items.origin,
            fmt::format("{} is over the limit of {} kinds of item", written.name, most_items));
    std::uint8_t pocket = 0;
    for (const auto& [key, count] : *written.items | std::views::take(most_items)) {
        const Slot slot = learn(build, id, {key, count.origin}, {.item = true});
        build.skills[slot].pocket = pocket++;
    }
    learn_uses_of_gear(build, equipment);
    build.defend = learn(build, id, vocation.defend);
    build.flee = learn(build, id, vocation.flee);
    if (setup_.options.coups && build.level >= least_coup_level && vocation.coup) {
        build.coup = learn(build, id, *vocation.coup);
        const std::size_t known_before = build.skills.size();
        if (vocation.co_op) build.co_op = learn(build, id, *vocation.co_op);
        for (KnownSkill& added : std::span{build.skills}.subspan(known_before))
            added.whole_party_only = added.skill->kind == SkillKind::co_op;
    }
    for (KnownSkill& known : build.skills) known.wielded = equipment.holds(known.skill->needs);
}

const Build& BuildMaker::make_member(const WrittenCombatant& written) {
    const auto vocation = entry_of<VocationEntry>(content_, written.vocation);
    const Equipment equipment{written, content_};
    Build& build = setup_.starters.emplace_back();
    begin_build(build, party_side, written.level(), vocation, vocation.look);
    build.tactic = written.tactic;
    build.front = written.row == PartyRow::front;
    build.opening_glow = *written.glowing;
    build.bonuses[Bonus::coup] = vocation.glow;
    for (std::size_t i = 0; i < stat_infos.size(); ++i) {
        const int first = vocation.first.values[i];
        build.sheet.values[i] =
            first + (vocation.last.values[i] - first) * (build.level - 1) / (highest_level - 1);
    }
    build.strength = build.sheet[Stat::attack];
    const Training training{written, content_};
    train(build, training, equipment);
    wear(build, written, equipment);
    // What is typed over or under the sum of the attack is put down to Strength.
    if (const auto& typed = written.stats.values[index(Stat::attack)])
        build.strength += typed->value - build.sheet[Stat::attack];
    build.strength = std::clamp(build.strength, 0, highest_stat);
    type_over(build, written);
    learn_member_skills(build, written, vocation, equipment, training);
    if (build.opening_glow && build.level < least_coup_level)
        problems_.emplace_back(written.glowing.origin, fmt::format("{} cannot glow under level {}",
                                                                   written.name, least_coup_level));
    open_passives(build, setup_.opening.roster.next_id());
    return build;
}

} // namespace rollscope::dq9
