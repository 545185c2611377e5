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
    if (occasion.damage == 0) return;
    fire(fight, target, Moment::hp_lost, occasion);
    fire(fight, target, Moment::hp_below, occasion);
}

// Deals `amount`, and calls `afterwards` with the damage as the cause unless it ends the fight.
template <class F>
void wound(F& fight, FighterId target, Harm harm, bool doom, typename F::Number& amount,
           Occasion& occasion, const auto& afterwards) {
    FighterState& victim = fight.state[target];
    const Hp dealt = settle(amount);
    if (victim.condition.shielded) {
        harm.absorbed = absorb(fight, target, dealt, doom ? 2 : 1);
        amount.subtract("Absorbed by shields", harm.absorbed);
    }
    if (const double cut = victim.sheet[Stat::hp_damage_cut]; cut != 0) {
        amount.multiply(info(Stat::hp_damage_cut).label, std::max(0.0, 1 - cut));
        settle(amount);
    }
    const bool lethal = amount.value() >= static_cast<double>(victim.hp);
    const Trigger* saviour = lethal ? find_saviour(fight, target, occasion) : nullptr;
    if (saviour)
        amount.at_most(fight.setup[saviour->owner.account].name,
                       static_cast<double>(victim.hp - 1));

    occasion.hp_before = victim.hp;
    lose_hp(fight, target, harm, amount);
    const auto scope = fight.under_last();
    if (victim.hp == 0) return defeat(fight, target);

    occasion.damage = occasion.hp_before - victim.hp;
    occasion.absorbed = harm.absorbed;
    if (saviour) run_charm(fight, *saviour, set_off(occasion, saviour->salt));
    if (harm.absorbed > 0)
        end_statuses(fight, target, "broken", occasion, [](const Status& status, const Held& held) {
            return status.shield && held.shield == 0;
        });
    answer_loss(fight, target, occasion);
    afterwards();
}

} // namespace rollscope::sxs
