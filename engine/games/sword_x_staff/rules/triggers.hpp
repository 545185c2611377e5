// When a Charm or a status fires.
#pragma once

#include "engine/games/sword_x_staff/rules/statuses.hpp"

namespace rollscope::sxs {

template <class F>
bool concerns(F& fight, FighterId holder, const Trigger& trigger, const Occasion& occasion) {
    if (trigger.element && *trigger.element != occasion.facts->element) return false;
    if (trigger.family && *trigger.family != occasion.facts->family) return false;
    if (trigger.technique_only && !occasion.technique) return false;
    if (trigger.on != Moment::hp_below) return true;
    const FighterState& hurt = fight.state[holder];
    const double line = trigger.threshold * static_cast<double>(hurt.max_hp);
    const auto is_under = [&](Hp hp) {
        return trigger.or_at ? static_cast<double>(hp) <= line : static_cast<double>(hp) < line;
    };
    return !is_under(occasion.facts->hp_before) &&
           is_under(occasion.facts->hp_before - occasion.facts->damage);
}

template <class F>
bool too_deep(F& fight, FighterId holder, const Occasion& occasion) {
    if (occasion.depth < deepest_nesting) return false;
    if (!fight.over()) fight.overflow(holder, "triggers nest more than 12 deep");
    return true;
}

// The occasion of a trigger's own effects.
inline Occasion set_off(const Occasion& occasion, Salt salt) {
    return {occasion.place.within(salt), occasion.facts, occasion.depth + 1};
}

template <class F>
bool roll_trigger(F& fight, const Trigger& trigger, std::string_view name, DicePlace place) {
    const FighterId owner = trigger.owner.fighter;
    return fight.chance(rule::trigger, fight.site(place, owner, owner, name), trigger.odds, [&] {
        return typename F::Number{"On the card", trigger.odds.chance.value, Unit::rate};
    });
}

// Calls `go` with the occasion of its effects unless the trigger's roll fails, and with that roll
// as the cause of what it emits. `time` tells apart its firings on one occasion.
template <class F>
void if_it_fires(F& fight, const Trigger& trigger, std::string_view name, const Occasion& occasion,
                 std::uint32_t time, const auto& go) {
    const Salt salt = trigger.salt + axis::occurrence(time);
    const bool rolled = trigger.odds.winners != Threshold::all;
    if (rolled && !roll_trigger(fight, trigger, name, occasion.place.at(salt))) return;
    const auto scope = fight.under_last(rolled);
    go(set_off(occasion, salt));
}

template <class F>
Counter& counter_of(F& fight, const Trigger& trigger) {
    return fight.state[trigger.owner.fighter].counters[trigger.counter];
}

template <class F>
bool has_uses(F& fight, const Trigger& trigger) {
    return trigger.uses == 0 || counter_of(fight, trigger).fired < trigger.uses;
}

// Once no Charm is left to answer a moment, the wearer stops listening for it.
template <class F>
[[gnu::noinline]] void use_up(F& fight, const Trigger& trigger) {
    ++counter_of(fight, trigger).fired;
    const auto& fellows = fight.setup[trigger.owner.fighter].triggers[index(trigger.on)];
    if (std::ranges::any_of(fellows, [&](const Trigger& one) { return has_uses(fight, one); }))
        return;
    fight.state[trigger.owner.fighter].charms_listen &= ~bit(trigger.on);
    refresh_condition(fight, trigger.owner.fighter);
}

template <class F>
void run_charm(F& fight, const Trigger& trigger, const Occasion& inner) {
    if (trigger.uses > 0) use_up(fight, trigger);
    fight.count_effect();
    fight.credit(trigger.owner.account, &Tally::Credits::uses, 1);
    fight.emit([&] {
        return event::Trigger{trigger.owner.fighter, fight.setup[trigger.owner.account].key};
    });
    const auto scope = fight.under_last();
    run_effects(fight, std::span{trigger.effects}, inner);
}

inline int steps_missing(const FighterState& wearer, const Trigger& trigger) {
    constexpr double slack = 1e-9; // 30% is two steps of 15%, whatever the rounding
    const double missing =
        static_cast<double>(wearer.max_hp - wearer.hp) / static_cast<double>(wearer.max_hp);
    return static_cast<int>(missing / trigger.threshold + slack);
}

// The stacks that a Charm gave for missing HP come off as they return, and can be earned again.
template <class F>
void answer_gain(F& fight, FighterId id, const Occasion& occasion) {
    for (const Trigger& trigger : fight.setup[id].triggers[index(Moment::hp_lost)]) {
        const int steps = steps_missing(fight.state[id], trigger);
        std::uint8_t& seen = counter_of(fight, trigger).seen;
        if (std::cmp_greater_equal(steps, seen)) continue;
        seen = static_cast<std::uint8_t>(steps);
        for (const Effect& effect : trigger.effects)
            if (const auto* apply = std::get_if<effect::Apply>(&effect.what);
                apply && apply->on == Whom::self && !fight.over())
                cut_stacks(fight, id, apply->status, steps * apply->stacks, occasion);
    }
}

// How often the Charm is set off: once per new step of HP missing, else on every Nth occasion.
template <class F>
int times_due(F& fight, const Trigger& trigger) {
    std::uint8_t& seen = counter_of(fight, trigger).seen;
    if (trigger.on == Moment::hp_lost) {
        const int due =
            std::max(0, steps_missing(fight.state[trigger.owner.fighter], trigger) - seen);
        seen = static_cast<std::uint8_t>(seen + due);
        return due;
    }
    if (++seen < trigger.every) return 0;
    seen = 0;
    return 1;
}

template <class F>
void try_charm(F& fight, const Trigger& trigger, const Occasion& occasion, int time) {
    if_it_fires(fight, trigger, fight.setup[trigger.owner.account].name, occasion, time,
                [&](const Occasion& inner) { run_charm(fight, trigger, inner); });
}

template <class F>
[[gnu::noinline]] void ask_choosy_charm(F& fight, const Trigger& trigger,
                                        const Occasion& occasion) {
    if (!concerns(fight, trigger.owner.fighter, trigger, occasion)) return;
    const int times = times_due(fight, trigger);
    for (int time = 0; time < times && has_uses(fight, trigger) && !fight.over(); ++time)
        try_charm(fight, trigger, occasion, time);
}

template <class F>
void ask_status(F& fight, FighterId holder, const Held& held, Moment moment,
                const Occasion& occasion) {
    const Status& status = fight.setup.content[held.status];
    if (!(status.listens & bit(moment)) || too_deep(fight, holder, occasion)) return;
    for (const Trigger& trigger : status.triggers) {
        if (trigger.on != moment || fight.over() || !concerns(fight, holder, trigger, occasion))
            continue;
        const std::uint32_t time = status.reapply == Reapply::separate ? held.instance : 0;
        if_it_fires(fight, trigger, status.name, occasion, time, [&](const Occasion& inner) {
            if (moment == Moment::ended)
                return run_effects(fight, std::span{trigger.effects}, inner);
            const Held* current = find_instance(fight.state[holder], held.instance);
            if (!current) return;
            show_status(fight, holder, *current, StatusChange::ticked);
            const auto scope = fight.under_last();
            run_effects(fight, std::span{trigger.effects}, inner);
        });
    }
}

// Statuses come before Charms, so that a tick at turn start lands before a Charm's heal.
template <class F>
void ask_triggers(F& fight, FighterId holder, Moment moment, const Occasion& occasion) {
    if (too_deep(fight, holder, occasion)) return;
    if (fight.state[holder].condition.statuses_listen & bit(moment))
        for_each_held(fight, holder,
                      [&](const Held& held) { ask_status(fight, holder, held, moment, occasion); });
    for (const Trigger& trigger : fight.setup[holder].triggers[index(moment)]) {
        if (fight.over()) return;
        if (trigger.strikes && fight.state[holder].condition.helpless) continue;
        if (trigger.choosy)
            ask_choosy_charm(fight, trigger, occasion);
        else
            try_charm(fight, trigger, occasion, 0);
    }
}

// The Charm that turns this lethal hit into 1 HP left, if there is one. It runs after the damage.
template <class F>
[[gnu::noinline]] const Trigger* find_saviour(F& fight, FighterId victim,
                                              const Occasion& occasion) {
    for (const Trigger& trigger : fight.setup[victim].triggers[index(Moment::lethal)]) {
        if (!has_uses(fight, trigger) || !concerns(fight, victim, trigger, occasion) ||
            too_deep(fight, victim, occasion) || times_due(fight, trigger) == 0)
            continue;
        if (trigger.odds.chance.certain() ||
            roll_trigger(fight, trigger, fight.setup[trigger.owner.account].name,
                         occasion.place.at(trigger.salt)))
            return &trigger;
    }
    return nullptr;
}

} // namespace rollscope::sxs
