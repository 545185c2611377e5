// The builds of party members.
#include "engine/games/dq9/content/builds.hpp"

#include <fmt/format.h>

#include <ranges>

namespace rollscope::dq9 {

namespace {

constexpr int least_coup_level = 10;

} // namespace

void BuildMaker::learn_member_skills(Build& build, const WrittenCombatant& written,
                                     const VocationEntry& vocation, const Equipment& equipment) {
    const FighterId id = setup_.opening.roster.next_id();
    learn(build, id, vocation.attack);
    for (const EntryKey& key : written.skills) learn(build, id, key);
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
    wear(build, written, equipment);
    type_over(build, written);
    learn_member_skills(build, written, vocation, equipment);
    if (build.opening_glow && build.level < least_coup_level)
        problems_.emplace_back(written.glowing.origin, fmt::format("{} cannot glow under level {}",
                                                                   written.name, least_coup_level));
    open_passives(build, setup_.opening.roster.next_id());
    return build;
}

} // namespace rollscope::dq9
