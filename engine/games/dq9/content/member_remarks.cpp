// What a set-up says of its party members: what they lack, their slips, and the guesses they use.
#include "engine/games/dq9/content/gaps.hpp"
#include "engine/games/dq9/content/training.hpp"
#include "engine/games/dq9/parts.hpp"
#include "engine/games/dq9/rulebook.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace rollscope::dq9 {
namespace {

// Only a member whose skills are all that it is taught counts on having the rest too.
void list_missing_skills(const WrittenCombatant& member, const Value& content, Remarks& remarks) {
    if (!std::ranges::equal(member.skills, usual_skills(member, content), {}, &EntryKey::value))
        return;
    const auto vocation = entry_of<VocationEntry>(content, member.vocation);
    const Equipment equipment{member, content};
    std::vector<std::string> missing;
    for (const SpellByLevel& spell : vocation.spells)
        if (spell.skill.empty() && spell.level <= member.level()) missing.push_back(spell.name);
    for (const std::string& key : skills_taught(member, content)) {
        if (!gap_in_skill(content, SkillEntry::collection, key)) continue;
        if (const auto skill = entry_of<SkillEntry>(content, key);
            skill.outside_battle != true && equipment.holds(skill.needs))
            missing.push_back(skill.name);
    }
    if (!missing.empty())
        remarks.unmodelled.push_back(
            fmt::format("{} has learnt skills whose figures are not known, and does without: {}.",
                        member.name, fmt::join(missing, ", ")));
    if (!vocation.spells_complete)
        remarks.unmodelled.push_back(fmt::format(
            "{} may have learnt more spells: the table of the vocation {} is incomplete.",
            member.name, vocation.name));
}

std::optional<std::string> why_never_played(const Order& order, const Build& build, FighterId id) {
    const Skill& skill = build.skill(order.slot);
    if (order.kind != OrderKind::skill || !order.who) return std::nullopt;
    if (skill.reach == Reach::self && order.who != id) return skill.name + " is only for its user";
    if (skill.others_only && order.who == id) return skill.name + " is only for another ally";
    return std::nullopt;
}

bool is_always_possible(const Order& order) {
    return is_one_of(order.kind, OrderKind::attack, OrderKind::defend, OrderKind::tactic) &&
           order.when.always() && !order.who;
}

void warn_of_member(const WrittenCombatant& member, const Build& build, FighterId id,
                    Warnings& warnings) {
    for (const KnownSkill& known : build.skills)
        if (!known.wielded)
            warnings.push_back(Warning::at(
                member.gear.origin, "unusable_skill",
                fmt::format("{} can never use {}, which needs {}", member.name, known.skill->name,
                            known.skill->needs == bare_hands
                                ? "bare hands"
                                : fmt::format(R"(gear of the type "{}")", known.skill->needs))));
    const auto warn_of_orders = [&](const std::vector<Order>& orders,
                                    const std::vector<WrittenOrder>& written, bool first_wins) {
        std::optional<std::string> overruled;
        for (std::size_t i = 0; i < orders.size(); ++i) {
            if (const auto why = overruled ? overruled : why_never_played(orders[i], build, id))
                warnings.push_back(Warning::at(written[i].origin, "unplayable_order",
                                               "this order can never be played: " + *why));
            if (first_wins && !overruled && is_always_possible(orders[i]))
                overruled = fmt::format("priority {} is always possible", i + 1);
        }
    };
    warn_of_orders(build.plan, member.plan, false);
    warn_of_orders(build.priorities, member.priorities, true);
}

// `stat` is might or mending.
bool rises_with(const Effect& effect, Stat stat) {
    const auto rises = [&](const Scale& scale, Stat with) {
        return with == stat && scale.most > scale.least;
    };
    const auto grows = [&](const Amount& amount) {
        return is_one_of(amount.power, Power::might, Power::strength_might)
                   ? rises(amount.party, Stat::might)
                   : amount.power == Power::mending && rises(amount.party, Stat::mending);
    };
    return std::visit(
        Overloaded{[&](const effect::FixedDamage& e) { return grows(e.amount); },
                   [&](const effect::Healing& e) { return grows(e.amount); },
                   [&](const effect::Revive& e) { return rises(e.percent, Stat::mending); },
                   [&](const effect::Give& e) { return rises(e.chance, Stat::might); },
                   [&](const effect::Death& e) { return rises(e.chance, Stat::might); },
                   [](const auto&) { return false; }},
        effect.what);
}

// Charm does nothing in a battle, and MP, might and mending count only through a skill.
bool stat_counts(Stat stat, const Build& build) {
    if (!is_one_of(stat, Stat::mp, Stat::might, Stat::mending)) return stat != Stat::charm;
    return std::ranges::any_of(build.skills, [&](const KnownSkill& known) {
        const Skill& skill = *known.skill;
        const auto reads_it = [&](const Effect& effect) { return rises_with(effect, stat); };
        if (stat == Stat::mp) return skill.mp > 0 || skill.spends_all_mp;
        return std::ranges::any_of(skill.effects, reads_it) ||
               std::ranges::any_of(skill.own_effects, reads_it);
    });
}

// Whether it leaves to its vocation a stat that counts.
bool uses_vocation_stats(const WrittenCombatant& member, const Build& build, const Value& content) {
    const auto vocation = entry_of<VocationEntry>(content, member.vocation);
    for (std::size_t i = 0; i < stat_infos.size(); ++i)
        if (!member.stats.values[i] && vocation.last.values[i] > 0 &&
            stat_counts(static_cast<Stat>(i), build))
            return true;
    return false;
}

// A tree that is marked as a guess and marks none of its panels is a guess throughout.
bool uses_guess_of(const TreeEntry& earned, const Equipment& equipment, const Value& content) {
    const auto is_guess = [](const Panel& panel) { return panel.assumed == true; };
    const bool throughout =
        std::ranges::none_of(entry_of<TreeEntry>(content, earned.key).panels, is_guess);
    return std::ranges::any_of(earned.panels, [&](const Panel& panel) {
        return (throughout || is_guess(panel)) && in_force(panel, earned, equipment);
    });
}

} // namespace

void remark_on_members(const WrittenBattle& scenario, const Setup& setup, Remarks& remarks) {
    const Value& content = scenario.content;
    std::set<std::pair<std::string, std::string>> in_play;
    bool interpolates = false;
    for (const FighterId id : setup.members) {
        const WrittenCombatant& member = scenario.fighters[index(id)];
        const Build& build = setup.starters[index(id)];
        list_missing_skills(member, content, remarks);
        warn_of_member(member, build, id, remarks.warnings);
        if (uses_vocation_stats(member, build, content)) {
            in_play.emplace(VocationEntry::collection, member.vocation);
            interpolates = interpolates || (build.level > 1 && build.level < highest_level);
        }
        const Equipment equipment{member, content};
        for (const Training training{member, content}; const TreeEntry& tree : training.trees)
            if (uses_guess_of(tree, equipment, content))
                in_play.emplace(TreeEntry::collection, tree.key);
    }
    constexpr const Rule& stats_by_level = listed_in(rule::others, "vocations");
    remarks.applies_if(stats_by_level, interpolates);
    for (const std::string_view collection : {VocationEntry::collection, TreeEntry::collection})
        for (const Member& entry : content[collection].members())
            if (std::pair named{std::string{collection}, entry.key}; !in_play.contains(named))
                remarks.idle_content.push_back(std::move(named));
}

} // namespace rollscope::dq9
