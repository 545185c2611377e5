#include "engine/games/sword_x_staff/rules/triggers.hpp"

#include "engine/games/sword_x_staff/rules/statuses.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

bool concerns(const FighterState& holder, const TriggerSpec& trigger, const Occasion& occasion) {
    const Facts& facts = occasion.facts;
    if (trigger.element && *trigger.element != facts.element) return false;
    if (trigger.family && trigger.family->id != facts.family) return false;
    if (trigger.technique_only && !occasion.technique) return false;
    if (trigger.on != Moment::hp_below) return true;
    const double line = trigger.threshold * static_cast<double>(holder.max_hp);
    const auto is_under = [&](Hp hp) {
        return trigger.or_at ? static_cast<double>(hp) <= line : static_cast<double>(hp) < line;
    };
    return !is_under(facts.hp_before) && is_under(facts.hp_before - facts.damage);
}

bool too_deep(Fight& fight, const FighterState& holder, const Occasion& occasion) {
    if (occasion.depth < deepest_nesting) return false;
    if (!fight.over()) fight.overflow(holder.ref.id, "triggers nest more than 12 deep");
    return true;
}

// A trigger of a Charm or a status, as it is asked.
struct Firing {
    const TriggerSpec& trigger;
    FighterState& author;
    FighterState& holder; // a Charm's wearer is also its author
    Salt salt;
};

// A status on an enemy aims at its holder. Any other trigger aims at the enemy that took part in
// what it answers, such as the other party of a hit, if one did.
FighterState& aim_of(Fight& fight, const Firing& firing, const Occasion& occasion) {
    const Side side = firing.author.ref.side;
    if (firing.holder.ref.side != side) return firing.holder;
    if (occasion.target.ref.side != side) return occasion.target;
    if (occasion.actor.ref.side != side) return occasion.actor;
    return first_enemy(fight, firing.author);
}

// The occasion of a trigger's own effects.
Occasion set_off(Fight& fight, const Firing& firing, const Occasion& occasion) {
    return {occasion.place.within(firing.salt), firing.author, aim_of(fight, firing, occasion),
            occasion.facts, occasion.depth + 1};
}

bool passes_roll(Fight& fight, const Firing& firing, std::string_view name,
                 const Occasion& occasion) {
    const FighterRef author = firing.author.ref;
    return firing.trigger.chance.certain() ||
           fight.chance(rule::trigger,
                        RollSite::of(occasion.place.at(firing.salt), author, author, name),
                        Number{"On the card", firing.trigger.chance.value, Unit::rate});
}

// Calls `run` with the occasion of the trigger's effects, unless its roll fails.
void if_it_fires(Fight& fight, const Firing& firing, std::string_view name,
                 const Occasion& occasion, const auto& run) {
    if (!passes_roll(fight, firing, name, occasion)) return;
    const auto roll = fight.under_last(!firing.trigger.chance.certain());
    run(set_off(fight, firing, occasion));
}

void run_charm(Fight& fight, FighterState& wearer, const CharmTrigger& charm,
               const Occasion& occasion) {
    if (charm.trigger->uses > 0) {
        ++wearer.trigger_counts[charm.position].fired;
        wearer.summary_cache.refill(wearer);
    }
    fight.count_effect();
    fight.credit(charm.account, &Tally::Credits::uses, 1);
    fight.emit(
        [&] { return event::Trigger{wearer.ref.id, fight.setup.account(charm.account).key}; });
    const auto fired = fight.under_last();
    run_effects(fight, charm.trigger->effects, charm.account, occasion);
}

int steps_missing(const FighterState& wearer, const TriggerSpec& trigger) {
    constexpr double slack = 1e-9; // 30% is two steps of 15%, whatever the rounding
    const double missing =
        static_cast<double>(wearer.max_hp - wearer.hp) / static_cast<double>(wearer.max_hp);
    return static_cast<int>(missing / trigger.threshold + slack);
}

// How often the Charm is set off: once per new step of HP missing, else on every Nth occasion.
int times_due(FighterState& wearer, const CharmTrigger& charm) {
    std::uint8_t& seen = wearer.trigger_counts[charm.position].seen;
    if (charm.on == Moment::hp_lost) {
        const int due = std::max(0, steps_missing(wearer, *charm.trigger) - seen);
        seen = static_cast<std::uint8_t>(seen + due);
        return due;
    }
    if (++seen < charm.trigger->every) return 0;
    seen = 0;
    return 1;
}

void ask_charm(Fight& fight, FighterState& wearer, const CharmTrigger& charm,
               const Occasion& occasion) {
    if (charm.trigger->strikes && summary_of(wearer).helpless) return;
    if (!concerns(wearer, *charm.trigger, occasion)) return;
    const int times = times_due(wearer, charm);
    for (int time = 0; time < times && wearer.has_uses(charm) && in_play(fight, wearer); ++time)
        if_it_fires(fight, {*charm.trigger, wearer, wearer, charm.salt + axis::occurrence(time)},
                    fight.setup.account(charm.account).name, occasion,
                    [&](const Occasion& inner) { run_charm(fight, wearer, charm, inner); });
}

// A status that has ended meanwhile does not tick.
void tick(Fight& fight, FighterState& holder, const ActiveStatus& held, const TriggerSpec& trigger,
          const Occasion& occasion) {
    const ActiveStatus* current = find_instance(holder, held.instance);
    if (!current) return;
    fight.count_effect();
    show_status(fight, holder, *current, StatusChange::ticked);
    const auto ticked = fight.under_last();
    run_effects(fight, trigger.effects, held.author.account, occasion);
}

} // namespace

void ask_status(Fight& fight, FighterState& holder, const ActiveStatus& held, Moment moment,
                const Occasion& occasion) {
    const StatusSpec& status = *held.status;
    if (!status.listens_for(moment) || too_deep(fight, holder, occasion)) return;
    const std::uint32_t time = status.reapply == Reapply::separate ? held.instance : 0;
    for (const TriggerSpec& trigger : status.triggers) {
        if (trigger.on != moment || !in_play(fight, holder) || !concerns(holder, trigger, occasion))
            continue;
        const Salt salt =
            fight.setup[held.author.account].salt(trigger.salt) + axis::occurrence(time);
        if_it_fires(fight, {trigger, fight.state[held.author.fighter], holder, salt}, status.name,
                    occasion, [&](const Occasion& inner) {
                        if (moment == Moment::ended)
                            run_effects(fight, trigger.effects, held.author.account, inner);
                        else
                            tick(fight, holder, held, trigger, inner);
                    });
    }
}

// Statuses come before Charms, so that a tick at turn start lands before a Charm's heal.
void ask_triggers(Fight& fight, FighterState& holder, Moment moment, const Occasion& occasion) {
    if (!holder.standing() || too_deep(fight, holder, occasion)) return;
    if (summary_of(holder).statuses_listen & bit(moment))
        for_each_status(fight, holder, [&](const ActiveStatus& held) {
            ask_status(fight, holder, held, moment, occasion);
        });
    for (const CharmTrigger& charm : holder.build->triggers)
        if (charm.on == moment && in_play(fight, holder)) ask_charm(fight, holder, charm, occasion);
}

const CharmTrigger* find_saviour(Fight& fight, FighterState& victim, const Occasion& occasion) {
    for (const CharmTrigger& charm : victim.build->triggers) {
        if (charm.on != Moment::lethal || !victim.has_uses(charm) ||
            !concerns(victim, *charm.trigger, occasion) || too_deep(fight, victim, occasion) ||
            times_due(victim, charm) == 0)
            continue;
        if (passes_roll(fight, {*charm.trigger, victim, victim, charm.salt},
                        fight.setup.account(charm.account).name, occasion))
            return &charm;
    }
    return nullptr;
}

void run_saviour(Fight& fight, FighterState& wearer, const CharmTrigger& saviour,
                 const Occasion& occasion) {
    const Firing firing{*saviour.trigger, wearer, wearer, saviour.salt};
    run_charm(fight, wearer, saviour, set_off(fight, firing, occasion));
}

void answer_gain(Fight& fight, FighterState& wearer, const Occasion& occasion) {
    for (const CharmTrigger& charm : wearer.build->triggers) {
        if (charm.on != Moment::hp_lost) continue;
        const int steps = steps_missing(wearer, *charm.trigger);
        std::uint8_t& seen = wearer.trigger_counts[charm.position].seen;
        if (std::cmp_greater_equal(steps, seen)) continue;
        seen = static_cast<std::uint8_t>(steps);
        for (const Effect& effect : charm.trigger->effects) {
            const auto* apply = std::get_if<effect::Apply>(&effect.what);
            if (!apply || effect.on != Whom::self || !in_play(fight, wearer)) continue;
            if (ActiveStatus* held =
                    find_from(wearer, *apply->status, {wearer.ref.id, charm.account}))
                cut_stacks(fight, wearer, *held, steps * apply->stacks, occasion);
        }
    }
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
