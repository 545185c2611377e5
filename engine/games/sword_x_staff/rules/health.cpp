#include "engine/games/sword_x_staff/rules/health.hpp"

#include "engine/games/sword_x_staff/rules/statuses.hpp"
#include "engine/games/sword_x_staff/rules/triggers.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

Number base_aid(const Aid& aid, const EffectUse& use) {
    Number amount = measured(aid.of, use);
    amount.multiply("Coefficient", aid.coefficient).add("Flat part", aid.flat);
    return amount;
}

// The scales that heals and shields share, taken when the heal or shield is made.
void scale_aid(const Fight& fight, const Aid& aid, const FighterState& recipient, Number& amount) {
    scale_for_pvp(amount, aid.scales, fight.setup.governor);
    if (fight.setup.options.stage && aid.staged)
        amount.multiply("Stage", stage_healing<notes>(fight.state.progress.round));
    if (aid.at_most)
        amount.at_most("Its cap", *aid.at_most * static_cast<double>(recipient.max_hp));
}

Number heal_amount(const Fight& fight, const effect::Healing& healing, const EffectUse& use) {
    Number amount = base_aid(healing.aid, use);
    if (!healing.plain) {
        const CurrentSheet& healer = use.user().sheet;
        Number bonus{"Base", 1, Unit::rate};
        bonus.add("Healing Boost", healer[Stat::healing_boost])
            .add("Healing Received", use.target.sheet[Stat::healing_received])
            .at_least("Never under 0", 0);
        amount.multiply("Healing bonus", std::move(bonus))
            .multiply("Final healing", std::max(0.0, 1 + healer[Stat::final_healing]));
    }
    amount.multiply("Falloff", use.occasion.technique ? use.occasion.facts.worth : 1);
    if (healing.boost)
        amount.multiply("Its own bonus",
                        1 + worth_of(*healing.boost, seen_from(fight, use.occasion)));
    scale_aid(fight, healing.aid, use.target, amount);
    return amount;
}

} // namespace

Hp take_hp(Fight& fight, FighterState& fighter, Author author, Number amount) {
    return fight.hurt(fighter, author, as_whole(std::move(amount)), {.credited = false});
}

Number measured(Measure of, const EffectUse& use) {
    const FighterState& caster = use.user();
    const Facts& facts = use.occasion.facts;
    switch (of) {
    case Measure::max_hp: return {"Max HP", caster.sheet[Stat::hp], Unit::amount};
    case Measure::atk: return {"ATK", caster.sheet[Stat::atk], Unit::amount};
    case Measure::def: return {"DEF", caster.sheet[Stat::def], Unit::amount};
    case Measure::damage: return {"HP damage dealt", facts.damage, Unit::amount};
    case Measure::hp: return {"HP", caster.hp, Unit::amount};
    case Measure::hp_missing:
        return {"HP missing", use.target.max_hp - use.target.hp, Unit::amount};
    case Measure::amount: return {"Amount", facts.amount, Unit::amount};
    case Measure::shields:
        return {"Shields spent", caster.sheet[Stat::spent_shields], Unit::amount};
    }
    std::unreachable();
}

// A fighter that waits for a heal, as with Healing Shift, gets what its triggers give in its place.
void heal(Fight& fight, const effect::Healing& healing, const EffectUse& use) {
    FighterState& patient = use.target;
    if (patient.kind == UnitKind::decoy) return;
    WholeNumber amount = as_whole(heal_amount(fight, healing, use));
    Facts healed{.amount = amount.value()};
    if (!healing.plain && listens(patient, Moment::heal_taken)) {
        if (healed.amount > 0)
            fire(fight, patient, Moment::heal_taken, use.occasion.leading_to(healed));
        healed.amount = 0;
    } else {
        healed.amount -= std::min(healed.amount, patient.max_hp - patient.hp);
        fight.heal(patient.ref.id, use.author(), std::move(amount));
    }
    const auto given = fight.under_last();
    answer_gain(fight, patient, use.occasion);
    if (use.occasion.technique)
        fire(fight, use.user(), Moment::technique_heal,
             {use.occasion.place, use.user(), use.occasion.target, healed, use.occasion.depth, true,
              &patient});
}

Number make_shield(Fight& fight, const Aid& aid, const EffectUse& use) {
    Number shield = base_aid(aid, use);
    scale_aid(fight, aid, use.target, shield);
    shield.at_least("Least shield", 1);
    fight.credit(use.account, &Tally::Credits::shielding, make_whole(shield));
    return shield;
}

// HP keeps its share of the maximum, so that a buff which comes and goes heals nothing.
void change_max_hp(Fight& fight, FighterState& holder, Author author) {
    const auto max_hp = static_cast<Hp>(holder.sheet[Stat::hp]);
    const Hp gained = max_hp - holder.max_hp;
    Number change{gained > 0 ? "Max HP gained" : "Max HP lost", std::abs(gained), Unit::amount};
    change.multiply("Share of HP left", holder.hp_share());
    if (gained < 0) {
        change.at_least("Down to the new maximum", static_cast<double>(holder.hp - max_hp));
        take_hp(fight, holder, author, change);
    }
    fight.set_max_hp(holder.ref.id, max_hp);
    if (gained > 0) fight.heal(holder.ref.id, author, as_whole(change));
}

Hp absorb(Fight& fight, FighterState& holder, Hp damage, Hp worth) {
    Hp left = damage;
    for (const bool timed : {true, false}) {
        for (ActiveStatus& held : holder.statuses) {
            if (left == 0 || held.shield == 0 || (held.turns > 0) != timed) continue;
            const Hp taken = std::min(held.shield, left * worth);
            held.shield -= taken;
            left -= (taken + worth - 1) / worth;
            show_status(fight, holder, held, StatusChange::absorbed);
        }
    }
    return damage - left;
}

void end_broken_shields(Fight& fight, FighterState& holder, const Occasion& occasion) {
    end_statuses(fight, holder, "broken", occasion,
                 [](const ActiveStatus& held) { return held.status->shield && held.shield == 0; });
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
