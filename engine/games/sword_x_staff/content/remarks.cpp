// What a set-up says about how far its results can be trusted.
#include "engine/games/sword_x_staff/content/standing_remarks.hpp"
#include "engine/games/sword_x_staff/parts.hpp"
#include "engine/games/sword_x_staff/rulebook.hpp"

#include <algorithm>

namespace rollscope::sxs {
namespace {

// What some Techniques and Charms bring to a fight.
struct Repertoire {
    bool watches_hp = false;
    bool strikes = false;
    bool answers_strikes = false;
    bool heals = false;
    bool harmless_hits = false;
    bool cells = false;
    bool eases = false;
    bool ailments = false;
    FlatParts flat_parts;

    void add(const Effect& effect) {
        if (const auto* heal = std::get_if<effect::Healing>(&effect.what)) {
            heals = true;
            flat_parts.skill_curve |= heal->aid.flat > 0;
        }
        strikes |= std::holds_alternative<effect::Strike>(effect.what) ||
                   std::holds_alternative<effect::Reflect>(effect.what);
    }

    void add(const Modifier& modifier) { flat_parts.add(modifier); }

    void add(const TriggerSpec& trigger) {
        watches_hp |= is_one_of(trigger.on, Moment::hp_lost, Moment::hp_below);
        answers_strikes |=
            !trigger.technique_only && is_one_of(trigger.on, Moment::critical, Moment::damage_taken,
                                                 Moment::block, Moment::absorb);
        add_all(trigger.effects);
    }

    void add(const SkillHit& hit) {
        const auto on_foe = [](const Effect& effect) {
            return effect.on == Whom::foe && std::holds_alternative<effect::Apply>(effect.what);
        };
        harmless_hits |=
            !hit.damaging() && (hit.follow_up || std::ranges::any_of(hit.effects, on_foe));
        flat_parts.skill_curve |= hit.flat > 0;
        add_all(hit.effects);
    }

    void add(const StatusSpec& status) {
        cells |= status.ageing == Ageing::caster_turn;
        eases |= status.eases.has_value();
        ailments |= status.kind == StatusKind::ailment;
        flat_parts.skill_curve |= status.shield && status.shield->flat > 0;
        add_all(status.modifiers);
        add_all(status.triggers);
    }

    void add(const Ability& ability) {
        add_all(ability.modifiers);
        add_all(ability.triggers);
        for (const Skill& skill : ability.skills) add_all(skill.hits);
        add_all(ability.statuses);
    }

    void add_all(const auto& parts) {
        for (const auto& part : parts) add(part);
    }
};

void restate_rules(const Options& options, Remarks& remarks) {
    remarks.restate_if(listed_in(rule::others, "stage"), !options.stage,
                       "They are off: damage, heals and shields count in full in every round.");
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
    Repertoire all;
    StandingRemarks standings;
    for (const FighterId id : setup.opening.roster.everyone()) {
        standings.add(scenario.fighters[index(id)], scenario.content);
        for (const Account account : setup.opening[id].build->accounts) {
            const Ability& ability = *setup[account].ability;
            Repertoire own;
            own.add(ability);
            all.add(ability);
            standings.add(own.flat_parts, ability.scaling.level);
        }
    }

    Remarks remarks{.unmodelled = {"Fantomon are left out, and so are range, area and position."}};
    remarks.applies_if(rule::harmless_hit, all.harmless_hits);
    remarks.applies_if(rule::hp_charms, all.watches_hp);
    remarks.applies_if(rule::cell, all.cells);
    remarks.applies_if(rule::heal_cap, all.heals);
    remarks.applies_if(rule::chain_depth, all.strikes && all.answers_strikes);
    remarks.applies_if(rule::damp, all.eases && all.ailments);
    standings.write_to(remarks);
    restate_rules(setup.options, remarks);
    return remarks;
}

} // namespace rollscope::sxs
