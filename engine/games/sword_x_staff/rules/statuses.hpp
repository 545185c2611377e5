// Statuses: landing, stacking, ageing and ending, and what they do to a sheet.
#pragma once

#include "engine/games/sword_x_staff/rules/aim.hpp"
#include "engine/games/sword_x_staff/rules/health.hpp"
#include "engine/games/sword_x_staff/rules/modifiers.hpp"

#include <bit>

namespace rollscope::sxs {

constexpr int most_turns_held = 250;
constexpr int longest_ailment_streak = 30;

inline Condition condition_of(const Setup& setup, const FighterState& holder) {
    Condition now;
    for (const Held& held : holder.statuses) {
        const Status& status = setup.content[held.status];
        now.statuses_listen |= status.listens;
        now.stunned |= status.control == Control::stun;
        now.helpless |= status.control == Control::stun || status.control == Control::freeze;
        now.taunted |= status.control == Control::taunt;
        now.shielded |= status.shield.has_value();
        (at_turn_end(status.ageing) ? now.ages_late : now.ages_early) |= held.turns > 0;
        now.spendable |= status.spent_by != SpentBy::nothing;
        if (harmful(status.kind) &&
            std::none_of(holder.statuses.begin(), &held, [&](const Held& older) {
                return setup.content[older.status].family == status.family;
            }))
            ++now.debuff_kinds;
    }
    now.listens = now.statuses_listen | holder.charms_listen;
    return now;
}

template <class F>
void refresh_condition(F& fight, FighterId id) {
    fight.state[id].condition = condition_of(fight.setup, fight.state[id]);
    for (const FighterId attacker : duellists) take_stock(fight.setup, fight.state, attacker);
}

// Works out again the stats in `changed`, after a status of `owner`'s came, changed or went.
template <class F>
[[gnu::noinline, gnu::flatten]] void refresh_stats(F& fight, FighterId id, StatMask changed,
                                                   Owner owner) {
    FighterState& holder = fight.state[id];
    for (StatMask touched = changed; touched != 0; touched &= touched - 1) {
        const auto stat = static_cast<Stat>(std::countr_zero(touched));
        const double opening = fight.setup[id].opening[stat];
        double value = opening;
        for_each_modifier(fight.setup, fight.state, id, stat,
                          [&](const Status&, double amount) { value += amount; });
        holder.sheet[stat] = value = bounded(stat, value);
        holder.altered =
            value == opening ? holder.altered & ~bit(stat) : holder.altered | bit(stat);
        fight.emit([&] {
            return event::Stat{id, std::string{name_of(stat)}, index(stat),
                               shown_stat(fight.setup, fight.state, id, stat)};
        });
        if (stat == Stat::hp) change_max_hp(fight, id, owner);
    }
    for (const FighterId attacker : duellists)
        take_aim(fight.setup, fight.state, attacker, changed);
}

// A status with a level can mute or wake the others of its family, whatever they touch.
template <class F>
void refresh_stats_for(F& fight, FighterId id, const Status& status) {
    StatMask touched = status.touches;
    if (status.level > 0)
        for (const Held& held : fight.state[id].statuses)
            if (const Status& other = fight.setup.content[held.status];
                other.family == status.family)
                touched |= other.touches;
    if (touched != 0) refresh_stats(fight, id, touched, status.owner);
}

template <class F>
void show_status(F& fight, FighterId holder, const Held& held, StatusChange change,
                 const char* reason = "") {
    fight.emit([&] { return event::Status{holder, change, shown(fight.setup, held), reason}; });
}

inline Held* find_held(FighterState& holder, const auto& wanted) {
    Held* found = std::ranges::find_if(holder.statuses, wanted);
    return found == holder.statuses.end() ? nullptr : found;
}

inline Held* find_instance(FighterState& holder, std::uint32_t instance) {
    return find_held(holder, [&](const Held& held) { return held.instance == instance; });
}

// Several instances of one status must not share a place. Only those that can stand side by
// side use their number, which any earlier status would shift.
inline Salt salt_of(const Status& status, const Held& held) {
    const Salt own = status.salt + axis::actor(index(status.owner.account));
    return status.reapply == Reapply::separate ? own + axis::occurrence(held.instance) : own;
}

template <class F>
[[gnu::noinline, gnu::flatten]] void end_status(F& fight, FighterId id, const Held& ending,
                                                const char* reason, const Occasion& occasion) {
    FighterState& holder = fight.state[id];
    Held* slot = find_instance(holder, ending.instance);
    if (!slot) return;
    const Held held = *slot;
    const Status& status = fight.setup.content[held.status];
    holder.statuses.erase(slot);
    refresh_condition(fight, id);
    show_status(fight, id, held, StatusChange::ended, reason);
    const auto scope = fight.under_last();
    refresh_stats_for(fight, id, status);

    const bool last_shield = status.shield && !holder.condition.shielded;
    if (!last_shield && !(status.listens & bit(Moment::ended))) return;
    const Occasion inner = occasion.within(salt_of(status, held) + axis::target(index(id)));
    ask_status(fight, id, held, Moment::ended, inner);
    if (last_shield && held.shield == 0) fire(fight, id, Moment::shield_broken, inner);
    if (last_shield && !holder.condition.shielded) fire(fight, id, Moment::unshielded, inner);
}

// Ends the statuses that `wanted(status, held)` accepts, oldest first.
template <class F>
[[gnu::noinline]] void end_statuses(F& fight, FighterId id, const char* reason,
                                    const Occasion& occasion, const auto& wanted) {
    for_each_held(fight, id, [&](const Held& held) {
        if (wanted(fight.setup.content[held.status], held))
            end_status(fight, id, held, reason, occasion);
    });
}

// Takes stacks off a status until it has `most` at most.
template <class F>
void cut_stacks(F& fight, FighterId id, StatusId status, int most, const Occasion& occasion) {
    Held* held = find_held(fight.state[id], [&](const Held& one) { return one.status == status; });
    if (!held || std::cmp_less_equal(held->stacks, most)) return;
    if (most == 0) return end_status(fight, id, Held{*held}, "spent", occasion);
    held->stacks = static_cast<std::uint8_t>(most);
    show_status(fight, id, *held, StatusChange::aged);
    const auto scope = fight.under_last();
    refresh_stats_for(fight, id, fight.setup.content[status]);
}

// A status that lasts until its holder's next turn ends must outlast the turn that is going on.
template <class F>
std::uint8_t turns_given(F& fight, FighterId id, const effect::Apply& apply) {
    const bool spared = fight.setup.content[apply.status].ageing == Ageing::next_turn_end &&
                        apply.turns > 0 && fight.state.progress.round > 0 &&
                        fight.state.actor == id;
    return static_cast<std::uint8_t>(apply.turns + (spared ? 1 : 0));
}

// Takes a turn off each status that `due(status)` accepts.
template <class F>
[[gnu::noinline, gnu::flatten]] void age_statuses(F& fight, FighterId id, const Occasion& occasion,
                                                  const auto& due) {
    for_each_held(fight, id, [&](const Held& held) {
        if (held.turns == 0 || !due(fight.setup.content[held.status])) return;
        if (held.turns == 1) return end_status(fight, id, held, "expired", occasion);
        Held& kept = *find_instance(fight.state[id], held.instance);
        --kept.turns;
        show_status(fight, id, kept, StatusChange::aged);
    });
}

template <class F>
[[gnu::always_inline]] inline void announce_status(F& fight, FighterId id, const Held& now,
                                                   bool gained_shield, const Occasion& occasion) {
    const Status& status = fight.setup.content[now.status];
    const auto scope = fight.under_last();
    fight.count_status(fight.setup.ref(id), [&] { return std::string_view{status.key}; });
    refresh_stats_for(fight, id, status);
    const bool full = status.listens & bit(Moment::full) && now.stacks == status.max_stacks;
    if (full || status.listens & bit(Moment::applied)) {
        const Held held = now; // the first trigger may end the status
        ask_status(fight, id, held, Moment::applied, occasion);
        if (full) ask_status(fight, id, held, Moment::full, occasion);
    }
    if (gained_shield) fire(fight, id, Moment::shielded, occasion);
}

template <class F>
[[gnu::always_inline]] inline void renew_status(F& fight, FighterId id, Held& held,
                                                const effect::Apply& apply,
                                                const Occasion& occasion) {
    const Status& status = fight.setup.content[apply.status];
    const int turns = status.reapply == Reapply::extend
                          ? held.turns + apply.turns
                          : std::max(held.turns, turns_given(fight, id, apply));
    const bool endless = held.turns == 0 || apply.turns == 0;
    held.status = apply.status;
    held.turns = static_cast<std::uint8_t>(endless ? 0 : std::min(turns, most_turns_held));
    held.stacks =
        static_cast<std::uint8_t>(std::min<int>(held.stacks + apply.stacks, status.max_stacks));
    show_status(fight, id, held, StatusChange::renewed);
    announce_status(fight, id, held, false, occasion);
}

template <class F>
[[gnu::noinline, gnu::flatten]] void add_status(F& fight, FighterId id, const effect::Apply& apply,
                                                const Occasion& occasion) {
    FighterState& holder = fight.state[id];
    if (holder.statuses.full())
        return fight.overflow(id, "a fighter would hold more than 16 statuses");
    const Status& status = fight.setup.content[apply.status];
    typename F::Number shield{"No shield", 0, Unit::amount};
    if (status.shield) {
        shield = aid_base(fight, *status.shield, status.owner.fighter, occasion);
        scale_aid(fight, *status.shield, shield);
        shield.at_least("Least shield", 1);
        fight.credit(status.owner.account, &Tally::Credits::shielding, settle(shield));
    }
    const bool gained_shield = status.shield && !holder.condition.shielded;
    const Held held = holder.statuses.push_back(
        {fight.state.next_instance++, apply.status, turns_given(fight, id, apply),
         std::min(apply.stacks, status.max_stacks), static_cast<Hp>(shield.value())});
    refresh_condition(fight, id);
    fight.emit([&] {
        return event::Status{.target = id,
                             .held = shown(fight.setup, held),
                             .steps = status.shield ? std::move(shield).steps() : Steps{}};
    });
    announce_status(fight, id, held, gained_shield, occasion);
}

template <class F>
[[gnu::always_inline]] inline void place_status(F& fight, FighterId id, const effect::Apply& apply,
                                                const Occasion& occasion) {
    const Content& content = fight.setup.content;
    const Status& status = content[apply.status];
    if (status.kind == StatusKind::ailment) fight.state[id].ailed = true;
    if (status.reapply == Reapply::replace)
        end_statuses(fight, id, "replaced", occasion,
                     [&](const Status& old, const Held&) { return old.family == status.family; });
    if (fight.over()) return;

    Held* same = find_held(fight.state[id], [&](const Held& held) {
        if (status.reapply == Reapply::extend) return held.status == apply.status;
        return status.reapply == Reapply::renew && content[held.status].salt == status.salt;
    });
    if (same)
        renew_status(fight, id, *same, apply, occasion);
    else
        add_status(fight, id, apply, occasion);

    if (fight.state[status.owner.fighter].condition.listens & bit(Moment::status_landed) &&
        id != status.owner.fighter && apply.chains) {
        const Facts landed{.element = occasion.facts->element, .family = status.family};
        fire(fight, status.owner.fighter, Moment::status_landed,
             {occasion.place, &landed, occasion.depth});
    }
}

template <class F>
[[gnu::noinline]] F::Number chance_to_land(F& fight, FighterId id, const effect::Apply& apply) {
    const Status& status = fight.setup.content[apply.status];
    auto chance = base_landing_chance<F::notes>(
        apply, status, fight.combatant(status.owner.fighter), fight.combatant(id));
    if (status.kind != StatusKind::ailment) return chance;

    for (const Held& held : fight.state[id].statuses) {
        const Status& easing = fight.setup.content[held.status];
        if (easing.eases != status.family) continue;
        if (fight.setup.options.damp_adds)
            chance.add(easing.name, easing.eases_by);
        else
            chance.multiply(easing.name, 1 + easing.eases_by);
    }
    chance.divide("Repeated control", std::int64_t{1} << fight.state[id].ailment_streak);
    if (fight.setup.options.stage) chance.divide("Beauty of Balance I", stage_control_divisor);
    return chance;
}

template <class F>
bool lands(F& fight, FighterId id, const effect::Apply& apply, DicePlace place) {
    const Status& status = fight.setup.content[apply.status];
    const RollSite site = fight.site(place, status.owner.fighter, id, status.name);
    const auto derive = [&] { return chance_to_land(fight, id, apply); };
    const StatMask altered = fight.state.fighters[0].altered | fight.state.fighters[1].altered;
    if (status.kind == StatusKind::ailment ||
        altered & (bit(Stat::effect_hit) | bit(Stat::effect_res)))
        return fight.chance(rule::landing, site, derive());
    return fight.chance(rule::landing, site, apply.opening_odds, derive);
}

template <class F>
[[gnu::always_inline]] inline void apply_status(F& fight, const effect::Apply& apply,
                                                const Occasion& occasion) {
    const Status& status = fight.setup.content[apply.status];
    const FighterId id = resolve(apply.on, status.owner);
    if (status.reapply == Reapply::refuse && find_held(fight.state[id], [&](const Held& held) {
            return fight.setup.content[held.status].family == status.family;
        })) {
        fight.emit([&] { return event::Note{id, "is already " + status.name}; });
        return;
    }
    // The stage and repeated control cut even a sure ailment on the foe.
    const bool control = status.kind == StatusKind::ailment && apply.on == Whom::foe;
    const bool rolled = apply.resisted || !apply.chance.certain() || control;
    if (rolled && !lands(fight, id, apply, occasion.place)) return;
    const auto scope = fight.under_last(rolled);
    place_status(fight, id, apply, occasion);
}

} // namespace rollscope::sxs
