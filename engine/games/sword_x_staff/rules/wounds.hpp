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

struct Protection {
    Hp absorbed = 0;
    const Trigger* saviour = nullptr;
};

// Takes off `amount` what shields, statuses and a Charm that cheats death keep from HP.
template <class F>
[[gnu::noinline]] Protection protect(F& fight, FighterId target, const Skill* skill,
                                     typename F::Number& amount, const Occasion& occasion) {
    const FighterState& victim = fight.state[target];
    const bool doom =
        skill &&
        (skill->doom || (skill->technique && fight.state[foe_of(target)].sheet[Stat::doom] > 0));
    Protection protection{.absorbed = absorb(fight, target, settle(amount), doom ? 2 : 1)};
    amount.subtract("Absorbed by shields", protection.absorbed)
        .multiply(info(Stat::hp_damage_cut).label,
                  std::max(0.0, 1 - victim.sheet[Stat::hp_damage_cut]));
    if (settle(amount) >= victim.hp) protection.saviour = find_saviour(fight, target, occasion);
    if (protection.saviour)
        amount.at_most(fight.setup[protection.saviour->owner.account].name,
                       static_cast<double>(victim.hp - 1));
    return protection;
}

template <class F>
[[gnu::noinline]] void settle_protection(F& fight, FighterId target, Protection protection,
                                         const Occasion& occasion) {
    if (protection.saviour)
        run_charm(fight, *protection.saviour, set_off(occasion, protection.saviour->salt));
    if (protection.absorbed > 0)
        end_statuses(fight, target, "broken", occasion, [](const Status& status, const Held& held) {
            return status.shield && held.shield == 0;
        });
}

// Deals `amount` to the foe of `harm`'s owner. Unless that ends the fight it then calls
// `afterwards(occasion)`, with the damage as the cause. `skill` may be null.
template <class F>
void wound(F& fight, Harm harm, const Skill* skill, typename F::Number& amount,
           const Occasion& blow, const auto& afterwards) {
    const FighterId target = foe_of(harm.owner.fighter);
    FighterState& victim = fight.state[target];
    Facts facts{.element = *harm.element, .hp_before = victim.hp};
    const Occasion occasion{blow.place, &facts, blow.depth, blow.technique};
    const bool guarded = victim.condition.shielded || victim.sheet[Stat::hp_damage_cut] != 0 ||
                         amount.value() >= static_cast<double>(victim.hp);
    const Protection protection =
        guarded ? protect(fight, target, skill, amount, occasion.copy()) : Protection{};
    facts.absorbed = harm.absorbed = protection.absorbed;
    lose_hp(fight, target, harm, amount);
    const auto scope = fight.under_last();
    if (victim.hp == 0) return defeat(fight, target);

    facts.damage = facts.hp_before - victim.hp;
    if (guarded) settle_protection(fight, target, protection, occasion.copy());
    answer_loss(fight, target, occasion);
    afterwards(occasion);
}

} // namespace rollscope::sxs
