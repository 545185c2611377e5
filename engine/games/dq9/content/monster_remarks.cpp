// Which guesses about monsters bear on a battle, and moves that a monster can never use.
#include "engine/games/dq9/content/lineup.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope::dq9 {
namespace {

using Subjects = std::vector<std::string>;

void add_subject(Subjects& subjects, const std::string& name) {
    if (!std::ranges::contains(subjects, name)) subjects.push_back(name);
}

// The rule applies if it has subjects, and then names them.
void apply_to(const Subjects& subjects, const Rule& rule, Remarks& remarks) {
    remarks.applies_if(rule, !subjects.empty());
    remarks.restate_if(rule, !subjects.empty(),
                       fmt::format("{} Here: {}.", rule.sentence, fmt::join(subjects, ", ")));
}

std::vector<const Build*> monsters_of(const Lineup& lineup) {
    std::vector<const Build*> monsters;
    for (const Build& build : lineup.setup.starters)
        if (!build.member()) monsters.push_back(&build);
    if (!lineup.with_arrivals) return monsters;
    for (const Build& kind : lineup.setup.kinds) monsters.push_back(&kind);
    return monsters;
}

bool can_be_resisted(const Skill& skill) {
    return skill.hostile() && std::ranges::any_of(skill.effects, [](const Effect& effect) {
               const auto* give = effect.as<effect::Give>();
               return (give && give->resisted() && !give->unstoppable) ||
                      effect.as<effect::DrainMp>();
           });
}

bool party_can_afflict(const Lineup& lineup) {
    return lineup.knows(Whose::party, can_be_resisted) || lineup.any([](const Build& build) {
        return build.member() && build.bonuses[Bonus::spell_reflection] > 0;
    }) || lineup.gives(bit(StatusId::bounce), Whose::party);
}

bool party_can_kill_outright(const Lineup& lineup) {
    return lineup.knows(Whose::party, [](const Skill& skill) {
        return skill.find<effect::Death>() != nullptr;
    }) || lineup.any([](const Build& build) {
        return build.member() && build.bonuses[Bonus::instant_death] > 0;
    });
}

bool level_counts_for(const Build& monster, const Options& options) {
    const bool tension_counts = options.decompiled[Dispute::monster_tension];
    return (tension_counts && monster.opening_tension > 0) ||
           std::ranges::any_of(monster.skills, [&](const KnownSkill& known) {
               const auto* damage = known.skill->find<effect::FixedDamage>();
               return (damage && damage->amount.by_level) ||
                      (tension_counts && known.skill->find<effect::Tension>());
           });
}

// An amount that rises with a member's stats says nothing of what a monster deals or heals.
bool has_party_figures_only(const Value& skill) {
    return std::ranges::any_of(skill["effects"].items(), [](const Value& effect) {
        return !effect["amount"].is_null() && !effect["most"].is_null() &&
               effect["monster"].is_null() && effect["monster_by_level"].is_null();
    });
}

void warn_of_unpaid_moves(const WrittenCombatant& written, const Build& build, Warnings& warnings) {
    for (const KnownSkill& known : build.skills) {
        const Skill& skill = *known.skill;
        if (skill.mp <= build.sheet[Stat::mp]) continue;
        warnings.push_back(
            Warning::at(written.origin, "unusable_skill",
                        fmt::format("{} can never use {}, which costs {} MP: it has {} at most",
                                    written.name, skill.name, skill.mp, build.sheet[Stat::mp])));
    }
}

} // namespace

void remark_on_monsters(const Lineup& lineup, const WrittenBattle& scenario, Remarks& remarks) {
    const std::vector<const Build*> monsters = monsters_of(lineup);
    const Value& skills = scenario.content[SkillEntry::collection];
    const auto mark = [&](const Rule& rule, const auto& bears_on) {
        Subjects subjects;
        for (const Build* monster : monsters)
            if (bears_on(*monster))
                add_subject(
                    subjects,
                    scenario.content[MonsterEntry::collection][monster->key]["name"].text());
        apply_to(subjects, rule, remarks);
    };
    const bool afflicts = party_can_afflict(lineup);
    const bool kills = party_can_kill_outright(lineup);
    mark(guess("given-moves"), [](const Build& one) { return one.lacks(Unknown::lists); });
    mark(guess("unknown-actions"), [](const Build& one) { return one.lacks(Unknown::actions); });
    mark(guess("unknown-resistances"), [&](const Build& one) {
        return (afflicts && one.lacks(Unknown::hazards)) || (kills && one.lacks(Unknown::death));
    });
    mark(guess("unknown-evasion"),
         [](const Build& one) { return one.lacks(Unknown::evasion) || one.lacks(Unknown::block); });
    mark(guess("unknown-level"), [&](const Build& one) {
        return one.lacks(Unknown::level) && level_counts_for(one, lineup.setup.options);
    });
    mark(guess("endless-mp"), [&](const Build& one) {
        return one.lacks(Unknown::endless_mp) &&
               std::ranges::any_of(one.skills, [&](const KnownSkill& known) {
                   return skills[known.skill->key]["mp"].number() > known.skill->mp;
               });
    });

    Subjects borrowed;
    for (const Build* monster : monsters)
        for (const KnownSkill& known : monster->skills)
            if (has_party_figures_only(skills[known.skill->key]))
                add_subject(borrowed, known.skill->name);
    apply_to(borrowed, guess("party-figures"), remarks);

    bool grown = false;
    for (std::size_t i = 0; i < scenario.fighters.size(); ++i) {
        const WrittenCombatant& written = scenario.fighters[i];
        if (written.monster.empty()) continue;
        warn_of_unpaid_moves(written, lineup.setup.starters[i], remarks.warnings);
        if (!written.changes.boss_level || written.changes.boss_level->value == 1) continue;
        grown = true;
        remarks.unmodelled.push_back(fmt::format(
            "{} grows with its boss level, and only one sheet is known: type its stats.",
            written.name));
    }
    mark(guess("legacy-drops"),
         [&](const Build& one) { return grown && one.rare_drop && one.rare_drop->top_rate; });
}

} // namespace rollscope::dq9
