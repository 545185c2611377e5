// Damage on its way in: shields, then HP, then whatever answers the loss.
#pragma once

#include "engine/games/sword_x_staff/rules/triggers.hpp"

namespace rollscope::sxs {

// Shields with a time limit go first, then the oldest. Each point of damage takes `worth` points
// off a shield. Returns the damage that they stopped.
template <class F>
Hp absorb(F& fight, FighterId target, Hp damage, Hp worth) {
    Hp left = damage;
    for (const bool timed : {true, false}) {
        for (Held& held : fight.state[target].statuses) {
            if (left == 0 || held.shield == 0 || (held.turns > 0) != timed) continue;
            const Hp taken = std::min(held.shield, left * worth);
            held.shield -= taken;
            left -= (taken + worth - 1) / worth;
            show_status(fight, target, held, StatusChange::absorbed);
        }
    }
    return damage - left;
}

template <class F>
void answer_loss(F& fight, FighterId target, const Occasion& occasion) {
    constexpr MomentMask watching = bit(Moment::hp_lost) | bit(Moment::hp_below);
    if (!(fight.state[target].condition.listens & watching) || occasion.facts->damage == 0) return;
    fire(fight, target, Moment::hp_lost, occasion);
    fire(fight, target, Moment::hp_below, occasion);
}

// Takes off `amount` what shields and statuses keep from HP, and returns the shields' part.
template <class F>
Hp protect(F& fight, FighterId target, const Skill* skill, typename F::Number& amount) {
    const bool doom =
        skill &&
        (skill->doom || (skill->technique && fight.state[foe_of(target)].sheet[Stat::doom] > 0));
    const Hp absorbed = absorb(fight, target, settle(amount), doom ? 2 : 1);
    amount.subtract("Absorbed by shields", absorbed)
        .multiply(info(Stat::hp_damage_cut).label,
                  std::max(0.0, 1 - fight.state[target].sheet[Stat::hp_damage_cut]));
    return absorbed;
}

// Deals `amount` to the foe of `harm`'s owner. Unless that ends the fight it then calls
// `afterwards(facts)`, with the damage as the cause. `skill` may be null.
template <class F>
void wound(F& fight, Harm harm, const Skill* skill, typename F::Number amount, const Occasion& blow,
           const auto& afterwards) {
    const FighterId target = foe_of(harm.owner.fighter);
    FighterState& victim = fight.state[target];
    Facts facts{.element = *harm.element, .hp_before = victim.hp};
    const Occasion occasion{blow.place, &facts, blow.depth, skill && skill->technique};
    facts.absorbed = harm.absorbed = protect(fight, target, skill, amount);
    const Trigger* saviour =
        settle(amount) >= victim.hp ? find_saviour(fight, target, occasion) : nullptr;
    if (saviour)
        amount.at_most(fight.setup[saviour->owner.account].name,
                       static_cast<double>(victim.hp - 1));
    lose_hp(fight, victim, harm, amount);
    const auto scope = fight.under_last();
    if (victim.hp == 0) return defeat(fight, target);

    facts.damage = facts.hp_before - victim.hp;
    if (saviour) run_charm(fight, *saviour, set_off(occasion, saviour->salt));
    if (facts.absorbed > 0)
        end_statuses(fight, target, "broken", occasion, [](const Status& status, const Held& held) {
            return status.shield && held.shield == 0;
        });
    answer_loss(fight, target, occasion);
    afterwards(facts);
}

} // namespace rollscope::sxs
