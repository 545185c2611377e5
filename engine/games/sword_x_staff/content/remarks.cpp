// What a set-up says about how far its results can be trusted.
#include "engine/games/sword_x_staff/content/grid_remarks.hpp"
#include "engine/games/sword_x_staff/content/written_companions.hpp"
#include "engine/games/sword_x_staff/parts.hpp"
#include "engine/games/sword_x_staff/rulebook.hpp"

#include <algorithm>

namespace rollscope::sxs {
namespace {

// The scenario names them, through a summon or a Fantomon that never takes the field or through a
// status that is only asked about, and none is in the fight.
void mark_idle_content(const Value& content, const Setup& setup, Remarks& remarks) {
    const auto mark_unless = [&](std::string_view collection, const auto& is_used) {
        for (const auto& [key, entry] : content[collection].members())
            if (entry["basis"] == Basis::assumed && !is_used(key))
                remarks.idle_content.emplace_back(collection, key);
    };
    const auto is_equipped = [&](const std::string& key) {
        return std::ranges::contains(setup.abilities, key, &Ability::key);
    };
    mark_unless(CompanionTechnique::collection, is_equipped);
    mark_unless(CompanionCharm::collection, is_equipped);
    mark_unless(SummonEntry::collection, [&](const std::string&) { return setup.on_grid(); });
    mark_unless(FantomonEntry::collection, [&](const std::string&) { return setup.on_grid(); });
    mark_unless(StatusEntry::collection, [&](const std::string& key) {
        return std::ranges::any_of(setup.abilities, [&](const auto& ability) {
            return std::ranges::contains(ability->statuses, key, &StatusSpec::key);
        });
    });
}

void restate_rules(const Options& options, Remarks& remarks) {
    remarks.restate_if(listed_in(rule::others, "stage"), !options.stage,
                       "They are off: damage, heals and shields count in full in every round.");
    remarks.restate_if(listed_in(rule::others, "round-cap"), options.at_cap == AtCap::draw,
                       "A fight that reaches the round cap is a draw. The game's own rule is not "
                       "known.");
    remarks.restate_if(rule::landing, !options.stage,
                       "The base chance, raised by Effect Hit and lowered by Effect RES. Hard "
                       "control lands less often against a higher rank.");
    remarks.restate_if(listed_in(rule::others, "governor"), !options.governor,
                       "It is off, so it scales no skill's damage, heals or shields.");
    remarks.restate_if(listed_in(rule::others, "counter"),
                       options.counters == CountersAnswer::technique_hits,
                       "It answers only a Technique's hit, as do other Charms that wait for a hit, "
                       "a block or a critical.");
    remarks.restate_if(
        rule::damp, options.damp == DampRule::adds,
        "Its 30% is added to the chance of Frozen. The game's text also allows multiplying by it.");
}

} // namespace

Remarks remarks_on(const Battle& scenario, const Setup& setup) {
    StandingRemarks standings;
    Repertoire all;
    for (const FighterId id : setup.opening.roster.everyone()) {
        standings.add(scenario.fighters[index(id)], scenario.content);
        for (std::size_t account = 0; account < setup.equipped.size(); ++account) {
            if (setup.accounts[account].fighter != id) continue;
            const Ability& ability = *setup.equipped[account].ability;
            const Repertoire own{ability};
            all.add(own);
            standings.add(own.flat_parts(), ability.scaling.level);
        }
    }

    using enum Feature;
    Remarks remarks;
    remarks.applies_if(rule::harmless_hit, all.has(harmless_hits));
    remarks.applies_if(rule::hp_charms, all.has(watches_hp));
    remarks.applies_if(rule::cell, all.has(burning));
    remarks.applies_if(rule::heal_cap, all.has(heals));
    remarks.applies_if(rule::chain_depth, all.has(strikes) && all.has(answers_strikes));
    remarks.applies_if(rule::damp, all.has(eases) && all.has(ailments));
    remark_on_field(scenario, setup, all, remarks);
    mark_idle_content(scenario.content, setup, remarks);
    standings.write_to(remarks);
    restate_rules(setup.options, remarks);
    return remarks;
}

} // namespace rollscope::sxs
