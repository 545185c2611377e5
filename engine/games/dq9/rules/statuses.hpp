// Giving, ageing and ending states.
#pragma once

#include "engine/games/dq9/rules/fight.hpp"

namespace rollscope::dq9 {

inline Held* held_of(FighterState& fighter, Status status) {
    return std::ranges::find(fighter.statuses, status, &Held::status);
}

template <class F>
void show_status(F& fight, FighterId id, const Held& held, StatusChange change,
                 const char* reason = "") {
    fight.emit([&] { return event::Status{id, change, shown(fight.battle(), held), reason}; });
}

template <class F>
[[gnu::noinline]] void end_status(F fight, FighterId id, Status status, const char* reason) {
    FighterState& holder = fight.state[id];
    Held* held = held_of(holder, status);
    show_status(fight, id, *held, StatusChange::ended, reason);
    const auto ended = fight.under_last();
    fight.change(id, [&] {
        holder.statuses.erase(held);
        holder.mask &= ~bit(status);
        if (const auto stat = stat_of(status)) holder.sheet[*stat] = fight.build(id).sheet[*stat];
    });
}

template <class F>
void end_statuses(F& fight, FighterId id, StatusMask mask, const char* reason) {
    for (StatusMask left = fight.state[id].mask & mask; left != 0; left &= left - 1)
        end_status(fight, id, static_cast<Status>(std::countr_zero(left)), reason);
}

template <class F>
int turns_of(F& fight, FighterId id, Status status) {
    const int level = fight.build(id).level;
    const int longer = status == Status::glow && fight.decompiled(Dispute::glow) ? level / 25 : 0;
    return info_of(status).turns + std::min(longer, 3);
}

// It is new, or starts its count again.
template <class F>
[[gnu::noinline]] void set_status(F fight, FighterId id, Status status, int level = 1) {
    FighterState& holder = fight.state[id];
    if (holder.level_of(status) * level < 0) end_status(fight, id, status, "undone");
    const bool renewed = holder.has(status);
    Held held{.status = status, .level = static_cast<std::int8_t>(level)};
    held.turns = turns_of(fight, id, status) & 0xF;
    fight.count_status({id, holder.side}, [&] { return status_key(status, level < 0); });
    show_status(fight, id, held, renewed ? StatusChange::renewed : StatusChange::applied);
    const auto applied = fight.under_last();
    fight.change(id, [&] {
        (renewed ? *held_of(holder, status) : holder.statuses.push_back(held)) = held;
        holder.mask |= bit(status);
        if (const auto stat = stat_of(status))
            holder.sheet[*stat] = with_tier(fight.build(id), *stat, level);
    });
}

template <class F>
void afflict(F& fight, FighterId id, Status ailment) {
    StatusMask lost = 0;
    if ((bit(ailment) & statuses::hindering) != 0) lost |= statuses::stances;
    if ((bit(ailment) & statuses::immobile) != 0) lost |= bit(Status::tension);
    if (ailment == Status::paralysis) lost |= bit(Status::sleep);
    if (ailment == Status::envenomation) lost |= bit(Status::poison);
    // A member who falls asleep loses this round's action, even if it is woken in time.
    if (ailment == Status::sleep && fight.build(id).member()) fight.state[id].command = {};
    set_status(fight, id, ailment);
    end_statuses(fight, id, lost, "lost");
}

template <class F>
void shift_tier(F& fight, FighterId id, Status status, int by) {
    const int before = fight.state[id].level_of(status);
    const int tier = std::clamp(before + by, -highest_tier, highest_tier);
    if (tier == before)
        fight.note(id, "is already at the limit");
    else if (tier == 0)
        end_status(fight, id, status, "undone");
    else
        set_status(fight, id, status, tier);
}

template <class F>
void raise_tension(F& fight, const RollSite& site, const effect::Tension& raise) {
    const FighterId id = site.target.id;
    const int before = fight.state[id].level_of(Status::tension);
    int tier = std::min(full_tension, before + raise.tiers);
    if (tier == full_tension && before < tier && !raise.sure &&
        !fight.flip(rule::tension, site, "A coin", 0.5))
        --tier;
    if (tier == before) return fight.note(id, "gains no tension");
    set_status(fight, id, Status::tension, tier);
    if (tier == full_tension) end_statuses(fight, id, statuses::poisons, "cured");
}

// Takes a turn off it, or with none left rolls to end it. True if it ended.
template <class F>
[[gnu::noinline]] bool age_status(F fight, const RollSite& site, Status status) {
    const FighterId id = site.actor.id;
    Held& held = *held_of(fight.state[id], status);
    const Fading fading = status == Status::spell_ward && fight.decompiled(Dispute::spell_ward)
                              ? Fading::slow
                              : info_of(status).fading;
    const bool ends =
        fading == Fading::at_once
            ? held.turns <= 1
            : held.turns == 0 && fight.chance(rule::ending, about(site, status),
                                              ending_chance<F::notes>(fading, held.tries++));
    if (ends) {
        const auto roll = fight.under_last(fading != Fading::at_once);
        end_status(fight, id, status, "wore off");
    } else if (held.turns > 0) {
        --held.turns;
        show_status(fight, id, held, StatusChange::aged);
    }
    return ends;
}

template <Clock Which, class F>
void age_statuses(F& fight, const RollSite& site) {
    constexpr StatusMask timed = statuses::timed_by(Which);
    for (StatusMask left = fight.state[site.actor.id].mask & timed; left != 0; left &= left - 1)
        age_status(fight, RollSite{site}, static_cast<Status>(std::countr_zero(left)));
}

// After an action or a wound. `odds` are by the allies who glow, and `rate` derives those of none.
template <class F>
void roll_glow(F& fight, const RollSite& site, const std::array<Threshold, most_members>& odds,
               const auto& rate) {
    const FighterId id = site.actor.id;
    const FighterState& member = fight.state[id];
    if (!fight.build(id).coup || (member.mask & (statuses::hindering | bit(Status::glow))) != 0 ||
        !member.standing())
        return;
    const int allies = fight.battle().count_with(party_side, bit(Status::glow));
    if (!fight.chance(rule::glow, site, odds[allies], [&] { return glow_chance(rate(), allies); }))
        return;
    const auto roll = fight.under_last();
    set_status(fight, id, Status::glow);
}

} // namespace rollscope::dq9
