#include "engine/games/sword_x_staff/rules/health.hpp"

#include "engine/games/sword_x_staff/rules/statuses.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

Number measured(Measure of, const FighterState& caster, const Facts& facts) {
    switch (of) {
    case Measure::max_hp: return {"Max HP", caster.sheet[Stat::hp], Unit::amount};
    case Measure::atk: return {"ATK", caster.sheet[Stat::atk], Unit::amount};
    case Measure::def: return {"DEF", caster.sheet[Stat::def], Unit::amount};
    case Measure::damage: return {"HP damage dealt", facts.damage, Unit::amount};
    }
    std::unreachable();
}

Number base_aid(const Aid& aid, const EffectUse& use) {
    Number amount = measured(aid.of, use.user(), use.occasion.facts);
    amount.multiply("Coefficient", aid.coefficient).add("Flat part", aid.flat);
    return amount;
}

// The scales that heals and shields share, taken when the heal or shield is made.
void scale_aid(const Fight& fight, const Aid& aid, Number& amount) {
    scale_for_pvp(amount, aid.scales, fight.setup.governor);
    if (fight.setup.options.stage)
        amount.multiply("Stage", stage_healing<notes>(fight.state.progress.round));
}

void give_hp(Fight& fight, const FighterState& patient, Author author, Number amount) {
    make_whole(amount);
    fight.heal(patient.ref.id, author, std::move(amount));
}

} // namespace

Hp take_hp(Fight& fight, FighterState& fighter, Author author, Number amount) {
    make_whole(amount);
    return fight.hurt(fighter, author, std::move(amount), {.credited = false});
}

void heal(Fight& fight, const effect::Healing& healing, const EffectUse& use) {
    const CurrentSheet& healer = use.user().sheet;
    Number bonus{"Base", 1, Unit::rate};
    bonus.add("Healing Boost", healer[Stat::healing_boost])
        .add("Healing Received", use.target.sheet[Stat::healing_received])
        .at_least("Never under 0", 0);
    Number amount = base_aid(healing.aid, use);
    amount.multiply("Healing bonus", std::move(bonus))
        .multiply("Final healing", std::max(0.0, 1 + healer[Stat::final_healing]));
    scale_aid(fight, healing.aid, amount);
    if (healing.at_most)
        amount.at_most("Its cap", *healing.at_most * static_cast<double>(use.target.max_hp));
    give_hp(fight, use.target, use.author(), std::move(amount));
}

Number make_shield(Fight& fight, const Aid& aid, const EffectUse& use) {
    Number shield = base_aid(aid, use);
    scale_aid(fight, aid, shield);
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
    if (gained > 0) give_hp(fight, holder, author, change);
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

// A status that counts its caster's turns would never run out, so it goes with its caster.
void defeat(Fight& fight, FighterState& fallen, const Occasion& occasion) {
    fight.defeat(fallen.ref.id);
    fight.end_if_wiped_out(fallen.ref.side);
    for (FighterState& holder : fight.state.roster.bodies())
        end_statuses(fight, holder, "expired", occasion, [&](const ActiveStatus& held) {
            return held.status->ageing == Ageing::caster_turn && held.turns > 0 &&
                   held.author.fighter == fallen.ref.id;
        });
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
