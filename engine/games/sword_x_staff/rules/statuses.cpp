#include "engine/games/sword_x_staff/rules/statuses.hpp"

#include "engine/games/sword_x_staff/rules/health.hpp"
#include "engine/games/sword_x_staff/rules/triggers.hpp"

#include <bit>

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

// A status with a level can mute or wake the others of its family, whatever they touch.
StatMask stats_depending_on(const FighterState& holder, const StatusSpec& status) {
    StatMask touched = status.touches;
    if (status.level > 0)
        for (const ActiveStatus& held : holder.statuses)
            if (held.status->family == status.family) touched |= held.status->touches;
    return touched;
}

// Several instances of one status must not share a place. Only those that can stand side by
// side use their number, which any earlier status would shift.
Salt ending_salt(const FighterState& holder, const ActiveStatus& held) {
    const Salt own =
        held.status->salt + axis::actor(index(held.author.account)) + holder.salts.as_target;
    return held.status->reapply == Reapply::separate ? own + axis::occurrence(held.instance) : own;
}

// The status answers its own end, and then its giver does.
void answer_end(Fight& fight, FighterState& holder, const ActiveStatus& held,
                const Occasion& ending) {
    Facts facts = ending.facts;
    facts.family = held.status->family;
    facts.amount = held.shield;
    ask_status(fight, holder, held, Moment::ended,
               {ending.place, ending.actor, ending.target, facts, ending.depth, ending.technique});
    FighterState& giver = fight.state[held.author.fighter];
    if (holder.standing())
        fire(fight, giver, Moment::status_ended,
             {ending.place, giver, holder, facts, ending.depth});
}

void lose_a_turn(Fight& fight, FighterState& holder, const ActiveStatus& held,
                 const Occasion& occasion) {
    if (held.turns == 1) return end_status(fight, holder, held.instance, "expired", occasion);
    ActiveStatus& kept = *find_instance(holder, held.instance);
    --kept.turns;
    show_status(fight, holder, kept, StatusChange::aged);
}

void age_statuses(Fight& fight, FighterState& holder, const Occasion& occasion,
                  const auto& is_its_time) {
    const auto ages = [&](const ActiveStatus& held) { return held.turns > 0 && is_its_time(held); };
    if (!find_status(holder, ages)) return;
    for_each_status(fight, holder, [&](const ActiveStatus& held) {
        if (ages(held)) lose_a_turn(fight, holder, held, occasion);
    });
}

bool ages_at_turn_start(const FighterState& holder, const ActiveStatus& held, FighterId actor,
                        bool new_round) {
    switch (held.status->ageing) {
    case Ageing::turn_start: return holder.ref.id == actor;
    case Ageing::caster_turn: return held.author.fighter == actor;
    case Ageing::round_start: return new_round;
    case Ageing::turn_end:
    case Ageing::next_turn_end: return false;
    }
    std::unreachable();
}

} // namespace

void set_stat(Fight& fight, FighterState& holder, Stat stat, double value) {
    fight.state.set_stat(holder, stat, bounded(stat, value));
    fight.emit([&] {
        return event::StatChange{holder.ref.id, std::string{name_of(stat)}, index(stat),
                                 shown_stat(holder, stat)};
    });
}

std::uint32_t refresh_stats(Fight& fight, FighterState& holder, const ActiveStatus& changed) {
    std::uint32_t count = 0;
    for (StatMask left = stats_depending_on(holder, *changed.status); left != 0; left &= left - 1) {
        ++count;
        const auto stat = static_cast<Stat>(std::countr_zero(left));
        double value = holder.build->opening[stat];
        holder.for_each_modifier(stat, [&](const StatusSpec&, double amount) { value += amount; });
        set_stat(fight, holder, stat, value);
        if (stat == Stat::hp) change_max_hp(fight, holder, changed.author);
    }
    return count;
}

void end_status(Fight& fight, FighterState& holder, std::uint32_t instance, const char* reason,
                const Occasion& occasion) {
    ActiveStatus* const found = find_instance(holder, instance);
    if (!found) return;
    const ActiveStatus held = *found;
    holder.statuses.erase(found);
    holder.summary_cache.refill(holder);
    show_status(fight, holder, held, StatusChange::ended, reason);
    const auto ended = fight.under_last();
    refresh_stats(fight, holder, held);

    const bool last_shield = held.status->shield && !summary_of(holder).shielded;
    const Occasion ending = occasion.within(ending_salt(holder, held));
    if (held.status->aura) refresh_auras(fight, ending);
    if (held.status->listens_for(Moment::ended) || fight.setup.awaits(Moment::status_ended))
        answer_end(fight, holder, held, ending);
    if (last_shield && held.shield == 0) fire(fight, holder, Moment::shield_broken, ending);
    if (last_shield && !summary_of(holder).shielded)
        fire(fight, holder, Moment::unshielded, ending);
}

void cut_stacks(Fight& fight, FighterState& holder, ActiveStatus& held, int most,
                const Occasion& occasion) {
    if (std::cmp_less_equal(held.stacks, most)) return;
    if (most == 0) return end_status(fight, holder, held.instance, "spent", occasion);
    held.stacks = static_cast<std::uint8_t>(most);
    show_status(fight, holder, held, StatusChange::aged);
    const auto cut = fight.under_last();
    refresh_stats(fight, holder, held);
}

void age_at_turn_start(Fight& fight, FighterState& holder, bool new_round,
                       const Occasion& occasion) {
    age_statuses(fight, holder, occasion, [&](const ActiveStatus& held) {
        return ages_at_turn_start(holder, held, occasion.actor.ref.id, new_round);
    });
}

void age_at_turn_end(Fight& fight, FighterState& holder, const Occasion& occasion) {
    age_statuses(fight, holder, occasion,
                 [](const ActiveStatus& held) { return at_turn_end(held.status->ageing); });
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
