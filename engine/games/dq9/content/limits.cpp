// What a party member knows and holds, and the game's limits on that.
#include "engine/games/dq9/content/gear.hpp"
#include "engine/games/dq9/parts.hpp"

#include <fmt/format.h>

namespace rollscope::dq9 {
namespace {

// A table that is not whole rules out only the spells that it gives at a later level.
std::optional<std::string> objection_to_spell(const SkillEntry& spell, const Candidate& candidate) {
    const auto member = read_fighter<WrittenCombatant>(candidate.fighter);
    const auto vocation = entry_of<VocationEntry>(candidate.content, member.vocation);
    const auto learnt = std::ranges::find(vocation.spells, spell.key, &SpellByLevel::skill);
    if (learnt == vocation.spells.end()) {
        if (!vocation.spells_complete) return std::nullopt;
        return fmt::format("the vocation {} never learns {}; take it out of skills", vocation.name,
                           spell.name);
    }
    if (learnt->level <= member.level()) return std::nullopt;
    return fmt::format("the vocation {0} learns {1} at level {2}, not by level {3}; write level = "
                       "{2}, or skills without it",
                       vocation.name, spell.name, learnt->level, member.level());
}

} // namespace

std::vector<std::string> VocationEntry::spells_at(int level) const {
    std::vector<std::string> learnt;
    for (const SpellByLevel& spell : spells)
        if (!spell.skill.empty() && spell.level <= level) learnt.push_back(spell.skill);
    return learnt;
}

void fill_in(Value& scenario, const Value& content) {
    using namespace filled_key;
    if (!scenario[fighters].is_list() || !scenario[rules].is_table()) return;
    bool boss = false;
    for (Value& fighter : scenario.slot(fighters).as_list()) {
        const auto written = read_fighter<WrittenCombatant>(fighter);
        boss = boss || entry_of<MonsterEntry>(content, written.monster).boss;
        if (written.vocation.empty() ||
            std::ranges::contains(fighter.members(), skills, &Member::key))
            continue;
        const auto spells =
            entry_of<VocationEntry>(content, written.vocation).spells_at(written.level());
        fighter.set(skills, Value::list_of(spells).all_from(written.origin));
    }
    if (scenario[rules][scripted].is_null()) scenario.slot(rules).set(scripted, boss);
}

std::optional<std::string> objection(const Candidate& candidate) {
    if (candidate.collection == GearEntry::collection) return objection_to_gear(candidate);
    if (candidate.collection != SkillEntry::collection) return std::nullopt;
    const auto skill = entry_of<SkillEntry>(candidate.content, candidate.key);
    if (skill.monsters_only) return skill.name + " is for monsters only";
    if (!is_learnt(skill.kind)) return skill.name + " comes with a vocation, and is not learnt";
    return skill.kind == SkillKind::spell ? objection_to_spell(skill, candidate) : std::nullopt;
}

Problems breaches(const Value& fighter, const Value& content) {
    const auto member = read_fighter<WrittenCombatant>(fighter);
    if (member.vocation.empty()) return {};
    const Equipment equipment{member, content};
    Problems problems = breaches_of_gear(member, equipment);
    for (const EntryKey& key : member.skills)
        if (const auto skill = entry_of<SkillEntry>(content, *key); !equipment.holds(skill.needs))
            problems.emplace_back(
                key.origin,
                fmt::format(R"({0} needs gear that {2} lacks; add it, as in gear = ["{1}"], or )"
                            R"(take the skill out of skills)",
                            skill.name, skill.needs, member.name));
    return problems;
}

} // namespace rollscope::dq9
