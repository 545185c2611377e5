// What a party member knows, and the game's limits on that.
#include "engine/games/dq9/parts.hpp"

#include <fmt/format.h>

namespace rollscope::dq9 {
namespace {

int level_of(const Value& member) { return std::max(1, member["level"].small_integer()); }

// A table that is not whole rules out only the spells that it gives at a later level.
std::optional<std::string> objection_to_spell(const Candidate& candidate, const std::string& name) {
    const Value& vocation = candidate.content["vocations"][candidate.fighter["vocation"].text()];
    const auto spells = vocation["spells"].items();
    const auto learnt = std::ranges::find_if(
        spells, [&](const Value& spell) { return spell["skill"].text() == candidate.key; });
    if (learnt == spells.end()) {
        if (!vocation["spells_complete"].flag()) return std::nullopt;
        return fmt::format("the vocation {} never learns {}; take it out of skills",
                           vocation["name"].text(), name);
    }
    const int level = (*learnt)["level"].small_integer();
    if (level <= level_of(candidate.fighter)) return std::nullopt;
    return fmt::format("the vocation {0} learns {1} at level {2}, not by level {3}; write level = "
                       "{2}, or skills without it",
                       vocation["name"].text(), name, level, level_of(candidate.fighter));
}

} // namespace

Value spells_learnt(const Value& member, const Value& content) {
    Value::List learnt;
    for (const Value& spell : content["vocations"][member["vocation"].text()]["spells"].items())
        if (!spell["skill"].is_null() && spell["level"].small_integer() <= level_of(member))
            learnt.push_back(spell["skill"]);
    return learnt;
}

void fill_in(Value& scenario, const Value& content) {
    if (!scenario["fighters"].is_list() || !scenario["rules"].is_table()) return;
    bool boss = false;
    for (Value& fighter : scenario.slot("fighters").as_list()) {
        boss |= content["monsters"][fighter["monster"].text()]["boss"].flag();
        if (!fighter["vocation"].is_null() &&
            !std::ranges::contains(fighter.members(), "skills", &Member::key))
            fighter.set("skills", spells_learnt(fighter, content).all_from(fighter.origin()));
    }
    if (scenario["rules"]["scripted"].is_null()) scenario.slot("rules").set("scripted", boss);
}

bool holds(const Value& member, const Value& content, std::string_view needed) {
    return needed.empty() || std::ranges::any_of(member["gear"].items(), [&](const Value& key) {
               const Value& gear = content["gear"][key.text()];
               return gear["slot"].text() == needed || gear["type"].text() == needed;
           });
}

std::optional<std::string> objection(const Candidate& candidate) {
    if (candidate.collection != "skills") return std::nullopt;
    const Value& entry = candidate.content["skills"][candidate.key];
    const std::string& name = entry["name"].text();
    const auto kind = entry["kind"].choice<Kind>();
    if (entry["monsters_only"].flag()) return name + " is for monsters only";
    if (kind >= Kind::coup) return name + " comes with a vocation, and is not learnt";
    return kind == Kind::spell ? objection_to_spell(candidate, name) : std::nullopt;
}

Problems breaches(const Value& fighter, const Value& content) {
    Problems problems;
    if (fighter["vocation"].is_null()) return problems;
    for (const Value& key : fighter["skills"].items())
        if (const Value& skill = content["skills"][key.text()];
            !holds(fighter, content, skill["needs"].text()))
            problems.emplace_back(
                key.origin(),
                fmt::format(R"({0} needs gear that {2} lacks; add it, as in gear = ["{1}"], or )"
                            R"(take the skill out of skills)",
                            skill["name"].text(), skill["needs"].text(), fighter["name"].text()));
    return problems;
}

} // namespace rollscope::dq9
