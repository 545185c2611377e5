// What a party member knows and holds, and the game's limits on that.
#include "engine/games/dq9/content/gear.hpp"
#include "engine/games/dq9/content/training.hpp"
#include "engine/games/dq9/parts.hpp"
#include "engine/schema/original.hpp"

#include <fmt/format.h>

namespace rollscope::dq9 {
namespace {

// A table that is not whole rules out only the spells that it gives at a later level.
std::optional<std::string> objection_to_spell(const SkillEntry& spell, const Candidate& candidate) {
    const auto member = read_fighter<WrittenCombatant>(candidate.fighter);
    const auto vocation = entry_of<VocationEntry>(candidate.content, member.vocation);
    const std::string original = original_of(candidate.content, SkillEntry::collection, spell.key);
    const auto learnt = std::ranges::find_if(vocation.spells, [&](const SpellByLevel& one) {
        return one.skill == spell.key || one.skill == original;
    });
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

// A member who gives no skill points may list any ability.
std::optional<std::string> objection_to_ability(const SkillEntry& ability,
                                                const Candidate& candidate) {
    if (candidate.fighter[training_key::skill_points].members().empty()) return std::nullopt;
    return points_lacking(candidate.fighter, candidate.content,
                          original_of(candidate.content, SkillEntry::collection, ability.key))
        .transform([&](const PointsNeeded& needed) {
            return fmt::format(
                "{} needs more skill points; write {} = {} in skill_points, or skills without it",
                ability.name, needed.tree, needed.points);
        });
}

std::string objection_to_monsters_move(const SkillEntry& move, const Value& content) {
    for (const auto& [key, entry] : content[SkillEntry::collection].members())
        if (key.starts_with(move.key + "-"))
            if (const auto namesake = entry_of<SkillEntry>(content, key);
                namesake.name == move.name && !namesake.monsters_only)
                return fmt::format(R"(this {} is for monsters only; the party's is "{}")",
                                   move.name, key);
    return move.name + " is for monsters only";
}

// The key of a weapon of that type, or of a shield.
std::string piece_of_type(const std::string& needed, const Value& content) {
    const Value& gear = content[GearEntry::collection];
    if (gear[needed].is_null())
        for (const Member& piece : gear.members())
            if (GearEntry::fields().read(piece.value).type == needed) return piece.key;
    return needed;
}

// One that lacks figures is listed only if an order names it, which has it refused with the reason.
Value skills_left_out(const WrittenCombatant& member, const Value& content) {
    const auto usual = usual_skills(member, content);
    Value skills = Value::list_of(usual).all_from(member.origin);
    for (const std::string& key : skills_taught(member, content))
        if (const WrittenOrder* order = member.order_for(key);
            order && !std::ranges::contains(usual, key))
            skills.as_list().push_back(Value{key}.from(order->origin));
    return skills;
}

} // namespace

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
        fighter.set(skills, skills_left_out(written, content));
    }
    if (scenario[rules][scripted].is_null()) scenario.slot(rules).set(scripted, boss);
}

std::optional<std::string> objection(const Candidate& candidate) {
    if (candidate.collection == GearEntry::collection) return objection_to_gear(candidate);
    if (candidate.collection != SkillEntry::collection) return std::nullopt;
    const auto skill = entry_of<SkillEntry>(candidate.content, candidate.key);
    if (skill.monsters_only) return objection_to_monsters_move(skill, candidate.content);
    if (!is_learnt(skill.kind)) return skill.name + " comes with a vocation, and is not learnt";
    return skill.kind == SkillKind::spell ? objection_to_spell(skill, candidate)
                                          : objection_to_ability(skill, candidate);
}

Problems breaches(const Value& fighter, const Value& content) {
    const auto member = read_fighter<WrittenCombatant>(fighter);
    if (member.vocation.empty()) return {};
    const Equipment equipment{member, content};
    Problems problems = breaches_of_gear(member, equipment);
    const auto taught = Training{member, content}.abilities();
    for (const EntryKey& key : member.skills)
        if (const auto skill = entry_of<SkillEntry>(content, *key);
            !equipment.holds(skill.needs) && !std::ranges::contains(taught, *key) &&
            !std::ranges::contains(taught, original_of(content, SkillEntry::collection, *key)))
            problems.emplace_back(
                key.origin,
                skill.needs == bare_hands
                    ? fmt::format("{} needs bare hands; take {}'s weapon out of gear, or the skill "
                                  "out of skills",
                                  skill.name, member.name)
                    : fmt::format(
                          R"({0} needs gear that {2} lacks; add it, as in gear = ["{1}"], or )"
                          R"(take the skill out of skills)",
                          skill.name, piece_of_type(skill.needs, content), member.name));
    return problems;
}

} // namespace rollscope::dq9
