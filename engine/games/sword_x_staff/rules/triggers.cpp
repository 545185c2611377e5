#include "engine/games/sword_x_staff/rules/firing.hpp"
#include "engine/games/sword_x_staff/rules/grid_rules.hpp"
#include "engine/games/sword_x_staff/rules/statuses.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

bool falls_under(const FighterState& victim, const TriggerSpec& trigger, const Facts& facts) {
    const double line = trigger.threshold * static_cast<double>(victim.max_hp);
    const auto is_under = [&](Hp hp) {
        return trigger.or_at ? static_cast<double>(hp) <= line : static_cast<double>(hp) < line;
    };
    return !is_under(facts.hp_before) && is_under(facts.hp_before - facts.damage);
}

// The occasion's actor has moved from outside the trigger's area into it.
bool enters(const Firing& firing, const Occasion& occasion) {
    const Cell centre = firing.holder.cell;
    const grid::Area& area = firing.trigger.area;
    return occasion.actor.standing() && area.covers(centre, centre, occasion.actor.cell) &&
           !area.covers(centre, centre, occasion.facts.spot);
}

// A status on an enemy aims at its holder. Any other trigger aims at the enemy that took part in
// what it answers, or under Frenzy at the other party of the hit, or else at the usual enemy.
FighterState& foe_of(Fight& fight, const Firing& firing, const Occasion& occasion) {
    const Side side = firing.author.ref.side;
    if (firing.holder.ref.side != side) return firing.holder;
    if (occasion.target.ref.side != side) return occasion.target;
    if (occasion.actor.ref.side != side) return occasion.actor;
    if (&occasion.actor == &firing.holder && &occasion.target != &firing.holder &&
        summary_of(firing.holder).frenzied)
        return occasion.target;
    return usual_enemy(fight, firing.author);
}

bool is_about_an_ally(Moment moment) {
    return is_one_of(moment, Moment::technique, Moment::technique_heal, Moment::ally_hp_below,
                     Moment::ally_lethal, Moment::ally_fell, Moment::summoned, Moment::summon_gone);
}

// The one that the event is about, else a status's holder, else whoever of its side took part.
FighterState& ally_of(const Firing& firing, const Occasion& occasion) {
    const Side side = firing.author.ref.side;
    if (firing.holder.ref.side == side)
        return occasion.ally && is_about_an_ally(firing.trigger.on) ? *occasion.ally
                                                                    : firing.holder;
    return occasion.actor.ref.side == side ? occasion.actor : firing.author;
}

// Calls `run` with the occasion of the trigger's effects, unless its roll fails.
void if_it_fires(Fight& fight, const Firing& firing, std::string_view name,
                 const Occasion& occasion, const auto& run) {
    if (!passes_roll(fight, firing, name, occasion)) return;
    const auto roll = fight.under_last(!firing.trigger.chance.certain());
    run(set_off(fight, firing, occasion));
}

int steps_in(Hp hp, const FighterState& wearer, const TriggerSpec& trigger) {
    return whole_steps(static_cast<double>(hp) / static_cast<double>(wearer.max_hp),
                       trigger.threshold);
}

int steps_missing(const FighterState& wearer, const TriggerSpec& trigger) {
    return steps_in(wearer.max_hp - wearer.hp, wearer, trigger);
}

// The turn, or the pair of its wearer's turns, within which a Charm has its limit.
std::uint16_t span_now(const State& state, const FighterState& wearer, const TriggerSpec& trigger) {
    return static_cast<std::uint16_t>(trigger.per_turn > 0 ? state.turns_begun
                                                           : (wearer.turn + 1) / 2);
}

bool is_at_its_limit(const State& state, const FighterState& wearer, const CharmTrigger& charm) {
    const TriggerSpec& trigger = *charm.trigger;
    const int most = trigger.per_turn > 0 ? trigger.per_turn : trigger.per_two_turns;
    const TriggerCounts& counts = wearer.trigger_counts[charm.position];
    return most > 0 && counts.span == span_now(state, wearer, trigger) &&
           std::cmp_greater_equal(counts.fired_in_span, most);
}

void count_firing(const State& state, FighterState& wearer, const CharmTrigger& charm) {
    const TriggerSpec& trigger = *charm.trigger;
    TriggerCounts& counts = wearer.trigger_counts[charm.position];
    if (trigger.uses > 0) {
        ++counts.fired;
        wearer.summary_cache.refill(wearer);
    }
    if (trigger.per_turn > 0 || trigger.per_two_turns > 0) {
        const std::uint16_t span = span_now(state, wearer, trigger);
        if (std::exchange(counts.span, span) != span) counts.fired_in_span = 0;
        ++counts.fired_in_span;
    }
}

// A wearer that has just left may answer its own leaving.
bool can_fire(const Fight& fight, const FighterState& wearer, const CharmTrigger& charm) {
    return !fight.over() && (wearer.standing() || charm.on == Moment::leaving) &&
           (!charm.trigger->limited ||
            (wearer.has_uses(charm) && !is_at_its_limit(fight.state, wearer, charm)));
}

// `time` counts the times that this event has set it off before.
void try_charm(Fight& fight, FighterState& wearer, const CharmTrigger& charm, int time,
               const Occasion& occasion) {
    if (!can_fire(fight, wearer, charm)) return;
    if_it_fires(fight, {*charm.trigger, wearer, wearer, charm.salt + axis::occurrence(time)},
                fight.setup.account(charm.account).name, occasion,
                [&](const Occasion& inner) { run_charm(fight, wearer, charm, inner); });
}

void ask_charm(Fight& fight, FighterState& wearer, const CharmTrigger& charm,
               const Occasion& occasion) {
    if (wearer.fantomon_out && wearer.build->fantomon.rests_while_out == charm.account) return;
    if (charm.trigger->strikes && summary_of(wearer).helpless) return;
    if (!concerns(fight, {*charm.trigger, wearer, wearer, charm.salt}, occasion)) return;
    if (!charm.trigger->counts) return try_charm(fight, wearer, charm, 0, occasion);
    const int times = times_due(fight, wearer, charm, occasion);
    for (int time = 0; time < times && can_fire(fight, wearer, charm); ++time)
        try_charm(fight, wearer, charm, time, occasion);
}

} // namespace

bool concerns(Fight& fight, const Firing& firing, const Occasion& occasion) {
    const TriggerSpec& trigger = firing.trigger;
    const Facts& facts = occasion.facts;
    if (trigger.technique_only && !occasion.technique) return false;
    if (!trigger.choosy) return true;
    if (trigger.element && *trigger.element != facts.element) return false;
    if (trigger.family && trigger.family->id != facts.family) return false;
    if (trigger.on == Moment::hp_below && !falls_under(firing.holder, trigger, facts)) return false;
    if (trigger.on == Moment::ally_hp_below && !falls_under(*occasion.ally, trigger, facts))
        return false;
    if (trigger.on == Moment::ally_fell && occasion.ally->standing()) return false;
    if (trigger.on == Moment::foe_enters && !enters(firing, occasion)) return false;
    return trigger.when.empty() ||
           all_hold(trigger.when, seen_from(fight, set_off(fight, firing, occasion)));
}

bool too_deep(Fight& fight, const FighterState& holder, const Occasion& occasion) {
    if (occasion.depth < deepest_nesting) return false;
    if (!fight.over()) fight.overflow(holder.ref.id, "triggers nest more than 12 deep");
    return true;
}

Occasion set_off(Fight& fight, const Firing& firing, const Occasion& occasion) {
    return {occasion.place.within(firing.salt),
            firing.author,
            foe_of(fight, firing, occasion),
            occasion.facts,
            occasion.depth + 1,
            false,
            &ally_of(firing, occasion)};
}

bool passes_roll(Fight& fight, const Firing& firing, std::string_view name,
                 const Occasion& occasion) {
    const FighterState& author = firing.author;
    return firing.trigger.chance.certain() ||
           fight.chance(rule::trigger,
                        site_between(occasion.place.at(firing.salt), author, author, name),
                        cached_chance<notes>(firing.trigger.needed, [&] {
                            return Number{"On the card", firing.trigger.chance.value, Unit::rate};
                        }));
}

// Once per new step of HP that is missing or lost, else on every Nth occasion.
int times_due(Fight& fight, FighterState& wearer, const CharmTrigger& charm,
              const Occasion& occasion) {
    const TriggerSpec& trigger = *charm.trigger;
    std::uint8_t& seen = wearer.trigger_counts[charm.position].seen;
    if (charm.on == Moment::hp_lost) {
        const int due = std::max(0, steps_missing(wearer, trigger) - seen);
        seen = static_cast<std::uint8_t>(seen + due);
        return due;
    }
    if (is_one_of(charm.on, Moment::turn_loss, Moment::total_loss)) {
        const Hp lost =
            charm.on == Moment::turn_loss ? fight.state.this_turn(wearer).lost : wearer.lost_in_all;
        return steps_in(lost, wearer, trigger) -
               steps_in(lost - occasion.facts.damage, wearer, trigger);
    }
    if (++seen < trigger.every) return 0;
    seen = 0;
    return 1;
}

void run_charm(Fight& fight, FighterState& wearer, const CharmTrigger& charm,
               const Occasion& occasion) {
    const TriggerSpec& trigger = *charm.trigger;
    if (trigger.limited) count_firing(fight.state, wearer, charm);
    fight.count_effect();
    fight.credit(charm.account, &Tally::Credits::uses, 1);
    fight.emit(
        [&] { return event::Trigger{wearer.ref.id, fight.setup.account(charm.account).key}; });
    const auto fired = fight.under_last();
    if (trigger.any_target) return run_on_any_target(fight, charm, occasion);
    run_effects(fight, trigger.effects, charm.account, occasion);
}

Firing firing_of(Fight& fight, FighterState& holder, const ActiveStatus& held,
                 const TriggerSpec& trigger) {
    const std::uint32_t time = held.status->reapply == Reapply::separate ? held.instance : 0;
    return {trigger, fight.state[held.author.fighter], holder,
            fight.setup[held.author.account].salt(trigger.salt) + axis::occurrence(time)};
}

// A status that has ended meanwhile does not tick. One on the ground shows as its maker's doing.
void tick(Fight& fight, FighterState& holder, const ActiveStatus& held, const TriggerSpec& trigger,
          const Occasion& occasion) {
    if (held.held_as == HeldAs::ground)
        fight.emit([&] {
            return event::Trigger{held.author.fighter, held.status->key, EntryKind::status};
        });
    else if (const ActiveStatus* current = find_instance(holder, held.instance))
        show_status(fight, holder, *current, StatusChange::ticked);
    else
        return;
    fight.count_effect();
    const auto ticked = fight.under_last();
    run_effects(fight, trigger.effects, held.author.account, occasion);
}

void ask_status(Fight& fight, FighterState& holder, const ActiveStatus& held, Moment moment,
                const Occasion& occasion) {
    const StatusSpec& status = *held.status;
    if (!status.listens_for(moment) || too_deep(fight, holder, occasion)) return;
    for (const TriggerSpec& trigger : status.triggers) {
        if (trigger.on != moment || !in_play(fight, holder)) continue;
        if (trigger.next_hit && answers_a_hit(moment) && held.instance >= occasion.facts.first_new)
            continue;
        const Firing firing = firing_of(fight, holder, held, trigger);
        if (!concerns(fight, firing, occasion)) continue;
        if_it_fires(fight, firing, status.name, occasion, [&](const Occasion& inner) {
            if (moment == Moment::ended)
                run_effects(fight, trigger.effects, held.author.account, inner);
            else
                tick(fight, holder, held, trigger, inner);
        });
    }
}

void ask_statuses(Fight& fight, FighterState& holder, Moment moment, const Occasion& occasion) {
    if ((summary_of(holder).statuses_listen & bit(moment)) == 0) return;
    for_each_status(fight, holder, [&](const ActiveStatus& held) {
        ask_status(fight, holder, held, moment, occasion);
    });
}

void ask_charms(Fight& fight, FighterState& wearer, Moment moment, const Occasion& occasion) {
    if (!wearer.standing() || too_deep(fight, wearer, occasion)) return;
    const Build& build = *wearer.build;
    for (std::uint32_t left = build.triggers_at[index(moment)]; left != 0 && in_play(fight, wearer);
         left &= left - 1)
        ask_charm(fight, wearer, build.triggers[std::countr_zero(left)], occasion);
}

void ask_leaving_charms(Fight& fight, FighterState& gone, const Occasion& occasion) {
    for (const CharmTrigger& charm : gone.build->triggers)
        if (charm.on == Moment::leaving && !fight.over() && !too_deep(fight, gone, occasion))
            ask_charm(fight, gone, charm, occasion);
}

void tell_side(Fight& fight, Side side, Moment moment, const Occasion& occasion) {
    for (FighterState& unit : fight.state.roster.bodies())
        if (unit.ref.side == side && listens(unit, moment))
            fire(fight, unit, moment, occasion.apart_for(unit));
}

void answer_gain(Fight& fight, FighterState& wearer, const Occasion& occasion) {
    if (wearer.build->triggers_at[index(Moment::hp_lost)] == 0) return;
    for (const CharmTrigger& charm : wearer.build->triggers) {
        if (charm.on != Moment::hp_lost) continue;
        const int steps = steps_missing(wearer, *charm.trigger);
        std::uint8_t& seen = wearer.trigger_counts[charm.position].seen;
        if (std::cmp_greater_equal(steps, seen)) continue;
        seen = static_cast<std::uint8_t>(steps);
        for (const Effect& effect : charm.trigger->effects) {
            const auto* apply = effect.as<effect::Apply>();
            if (!apply || effect.on != Whom::self || !in_play(fight, wearer)) continue;
            if (ActiveStatus* held =
                    find_from(wearer, *apply->status, {wearer.ref.id, charm.account}))
                cut_stacks(fight, wearer, *held, steps * apply->stacks, occasion);
        }
    }
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
