// What a battle's set-up says of how far its results can be trusted.
#include "engine/games/dq9/content/gear.hpp"
#include "engine/games/dq9/content/lineup.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope::dq9 {
namespace {

void mark_guesses_on_blows(const Lineup& lineup, Remarks& remarks) {
    const auto shares_damage = [](const Skill& skill) {
        const auto* blow = skill.find<effect::Blow>();
        return blow && (blow->recoil > 0 || blow->drain > 0);
    };
    const bool recoils =
        lineup.knows(Whose::anyone, shares_damage) || lineup.gives(bit(StatusId::pincushion));
    const bool tense = lineup.has<effect::Tension>() ||
                       lineup.any([](const Build& build) { return build.opening_tension > 0; });
    const bool reflects = lineup.any([](const Build& build) {
        return build.bonuses[Bonus::blow_reflection] + build.bonuses[Bonus::spell_reflection] > 0;
    });
    remarks.applies_if(guess("tension-spent"),
                       tense && lineup.knows(Whose::party, [](const Skill& skill) {
                           return skill.heals && skill.kind != SkillKind::item;
                       }));
    remarks.applies_if(guess("recoil"), recoils);
    remarks.applies_if(guess("double-fall"), lineup.has<effect::Sacrifice>());
    remarks.applies_if(guess("counter"),
                       lineup.gives(bit(StatusId::counter_wait) | bit(StatusId::rough_n_tumble)));
    remarks.applies_if(guess("protectors"), lineup.gives(statuses::protecting));
    remarks.applies_if(guess("sent-back"), reflects || lineup.gives(bit(StatusId::bounce)));
    remarks.applies_if(guess("fource"), lineup.gives(bit(StatusId::fource)));
    remarks.applies_if(guess("weapon-reach"), lineup.any([](const Build& build) {
        return build.skill(attack_slot).reach != Reach::one;
    }));
    remarks.applies_if(guess("unlisted-flags"), lineup.knows(Whose::anyone, [](const Skill& skill) {
        return skill.harms && !skill.chains && is_learnt(skill.kind);
    }));
    remarks.applies_if(guess("sure-coups"), lineup.knows(Whose::party, [](const Skill& skill) {
        return skill.physical && !is_learnt(skill.kind);
    }));
}

void mark_guesses_on_choices(const Lineup& lineup, Remarks& remarks) {
    const Setup& setup = lineup.setup;
    const bool companions = lineup.any(&Build::companion);
    const bool arrivals = lineup.with_arrivals;
    remarks.applies_if(guess("commands"), arrivals || setup.starters.size() > 2 ||
                                              lineup.gives(statuses::hindering, Whose::monsters));
    remarks.applies_if(guess("flight-order"), lineup.ordered([](const Order& order) {
        return order.kind == OrderKind::flee;
    }));
    remarks.applies_if(guess("monster-timing"), lineup.gives(statuses::hindering, Whose::party));
    remarks.applies_if(guess("monster-aim"), setup.members.size() > 1);
    remarks.applies_if(guess("reactions"), lineup.gives(bit(StatusId::confusion)));
    remarks.applies_if(guess("arrivals"), arrivals);
    remarks.applies_if(guess("one-theft"), lineup.has<effect::Steal>());
    remarks.applies_if(guess("support-scores"), companions);
    remarks.applies_if(guess("companion-care"), companions);
    remarks.applies_if(guess("co-op-timing"),
                       lineup.ordered([](const Order& order) { return !order.co_op.empty(); }));
    remarks.applies_if(guess("round-cap"), setup.header.round_cap != 0);
    remarks.applies_if(rule::revival, lineup.knows(Whose::anyone, [](const Skill& skill) {
        const auto* revive = skill.find<effect::Revive>();
        return revive && revive->chance < 100;
    }));
    remarks.applies_if(rule::drop, lineup.any([](const Build& build) {
        return (build.common_drop && build.rare_drop) || build.third_drop;
    }));
}

// A vocation refers to all its spells, and some skills to monsters that never come.
void mark_idle_content(const Lineup& lineup, const WrittenBattle& scenario, Remarks& remarks) {
    for (const Member& entry : scenario.content[SkillEntry::collection].members())
        if (!lineup.knows(Whose::anyone,
                          [&](const Skill& skill) { return skill.key == entry.key; }))
            remarks.idle_content.emplace_back(SkillEntry::collection, entry.key);
    for (const Member& entry : scenario.content[MonsterEntry::collection].members())
        if (!lineup.with_arrivals &&
            !std::ranges::contains(scenario.fighters, entry.key, &WrittenCombatant::monster))
            remarks.idle_content.emplace_back(MonsterEntry::collection, entry.key);
}

void restate_rules(const Options& options, Remarks& remarks) {
    remarks.restate_if(listed_in(rule::others, "multipliers"), options.decompiled[Dispute::caps],
                       "A skill's factor, tension, the critical, the element, the weapon's family, "
                       "wards and guards, the rank among several targets, the combo, and the cap. "
                       "All of it is in 32-bit floats.");
    remarks.restate_if(rule::ending, options.decompiled[Dispute::spell_ward],
                       "Once its fixed turns are spent, a state ends with 63, 75, 88 and then "
                       "100%; sleep, a spell ward and some others with 38, 63, 88 and 100%.");
    remarks.restate_if(rule::glow, !options.coups,
                       "Nobody glows, since this fight allows no coup de grâce.");
}

} // namespace

Remarks remarks_on(const WrittenBattle& scenario, const Setup& setup) {
    Remarks remarks{
        .unmodelled = {"Monsters' anger, and what charm does to monsters, are left out."}};
    remark_on_members(scenario, setup, remarks);
    const Lineup lineup{setup, Lineup{setup}.has_arrivals()};
    mark_guesses_on_blows(lineup, remarks);
    mark_guesses_on_choices(lineup, remarks);
    remark_on_gear(scenario, setup, remarks);
    remark_on_monsters(lineup, scenario, remarks);
    mark_idle_content(lineup, scenario, remarks);
    restate_rules(setup.options, remarks);
    return remarks;
}

} // namespace rollscope::dq9
