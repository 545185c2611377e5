// When a Charm or a status fires.
#pragma once

#include "engine/games/sword_x_staff/rules/statuses.hpp"

namespace rollscope::sxs {

template <class F>
bool concerns(F& fight, FighterId holder, const Trigger& trigger, const Occasion& occasion) {
    if (trigger.element && *trigger.element != occasion.element) return false;
    if (trigger.family && *trigger.family != occasion.family) return false;
    if (trigger.on != Moment::hp_below) return true;
    const FighterState& hurt = fight.state[holder];
    const double line = trigger.threshold * static_cast<double>(hurt.max_hp);
    return static_cast<double>(occasion.hp_before) >= line &&
           static_cast<double>(occasion.hp_before - occasion.damage) < line;
}

template <class F>
bool too_deep(F& fight, FighterId holder, const Occasion& occasion) {
    if (occasion.depth < deepest_nesting) return false;
    fight.overflow(holder, "triggers nest 12 deep at most, so one was dropped");
    return true;
}

// The occasion of a trigger's own effects.
inline Occasion set_off(const Occasion& occasion, Salt salt) {
    Occasion inner = occasion.within(salt);
    ++inner.depth;
    inner.technique = false;
    return inner;
}

template <class F>
bool roll_trigger(F& fight, const Trigger& trigger, std::string_view name, const Occasion& inner) {
    const FighterId owner = trigger.owner.fighter;
    return fight.chance(rule::trigger, fight.site(inner.place, owner, owner, name),
                        typename F::Number{"On the card", trigger.chance.value, Unit::rate});
}

// Calls `go` unless the trigger's roll fails, with that roll as the cause of what it emits.
template <class F>
void if_it_fires(F& fight, const Trigger& trigger, std::string_view name, const Occasion& inner,
                 const auto& go) {
    if (trigger.chance.certain()) return go();
    if (!roll_trigger(fight, trigger, name, inner)) return;
    const auto scope = fight.under_last();
    go();
}

template <class F>
Counter& counter_of(F& fight, const Trigger& trigger) {
    return fight.state[trigger.owner.fighter].counters[trigger.counter];
}

template <class F>
bool has_uses(F& fight, const Trigger& trigger) {
    return trigger.uses == 0 || counter_of(fight, trigger).fired < trigger.uses;
}

template <class F>
void run_charm(F& fight, const Trigger& trigger, const Occasion& inner) {
    if (trigger.uses > 0) ++counter_of(fight, trigger).fired;
    fight.count_effect();
    fight.credit(trigger.owner.account, &Tally::Credits::uses, 1);
    fight.emit([&] {
        return event::Trigger{trigger.owner.fighter, fight.setup[trigger.owner.account].key};
    });
    const auto scope = fight.under_last();
    run_effects(fight, std::span{trigger.effects}, inner);
}

// How often the occasion sets the Charm off: once per new step of HP lost, else on every Nth.
template <class F>
int times_due(F& fight, const Trigger& trigger, const Occasion& occasion) {
    std::uint8_t& seen = counter_of(fight, trigger).seen;
    if (trigger.on == Moment::hp_lost) {
        constexpr double slack = 1e-9; // 30% is two steps of 15%, whatever the rounding
        const Hp max_hp = fight.state[trigger.owner.fighter].max_hp;
        const auto lost = static_cast<double>(max_hp - occasion.hp_before + occasion.damage);
        const auto steps =
            static_cast<int>(lost / static_cast<double>(max_hp) / trigger.threshold + slack);
        const int due = std::max(0, steps - seen);
        seen = static_cast<std::uint8_t>(seen + due);
        return due;
    }
    if (++seen < trigger.every) return 0;
    seen = 0;
    return 1;
}

template <class F>
void ask_charm(F& fight, const Trigger& trigger, const Occasion& occasion) {
    const FighterId wearer = trigger.owner.fighter;
    if (!concerns(fight, wearer, trigger, occasion)) return;
    if (trigger.strikes && fight.state[wearer].condition.helpless) return;
    const int times = times_due(fight, trigger, occasion);
    for (int time = 0; time < times && has_uses(fight, trigger) && !fight.over(); ++time) {
        const Occasion inner = set_off(occasion, trigger.salt + axis::occurrence(time));
        if_it_fires(fight, trigger, fight.setup[trigger.owner.account].name, inner,
                    [&] { run_charm(fight, trigger, inner); });
    }
}

template <class F>
void ask_status(F& fight, FighterId holder, const Held& held, Moment moment,
                const Occasion& occasion) {
    const Status& status = fight.setup.content[held.status];
    if (!(status.listens & bit(moment)) || too_deep(fight, holder, occasion)) return;
    for (const Trigger& trigger : status.triggers) {
        if (trigger.on != moment || fight.over() || !concerns(fight, holder, trigger, occasion))
            continue;
        const Occasion inner =
            set_off(occasion,
                    trigger.salt +
                        axis::occurrence(status.reapply == Reapply::separate ? held.instance : 0));
        if_it_fires(fight, trigger, status.name, inner, [&] {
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
    if (fight.over() || too_deep(fight, holder, occasion)) return;
    if (fight.state[holder].condition.statuses_listen & bit(moment))
        for_each_held(fight, holder,
                      [&](const Held& held) { ask_status(fight, holder, held, moment, occasion); });
    for (const Trigger& trigger : fight.setup[holder].triggers[index(moment)])
        ask_charm(fight, trigger, occasion);
}

// The Charm that turns this lethal hit into 1 HP left, if there is one. It runs after the damage.
template <class F>
const Trigger* find_saviour(F& fight, FighterId victim, const Occasion& occasion) {
    for (const Trigger& trigger : fight.setup[victim].triggers[index(Moment::lethal)]) {
        if (!has_uses(fight, trigger) || !concerns(fight, victim, trigger, occasion) ||
            too_deep(fight, victim, occasion) || times_due(fight, trigger, occasion) == 0)
            continue;
        if (trigger.chance.certain() ||
            roll_trigger(fight, trigger, fight.setup[trigger.owner.account].name,
                         set_off(occasion, trigger.salt)))
            return &trigger;
    }
    return nullptr;
}

} // namespace rollscope::sxs
