// Giving, ageing and ending states.
#include "engine/games/dq9/rules/fight.hpp"
#include "engine/games/dq9/visible.hpp"

namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND {
namespace {

// By the decompiled code a glow lasts a round more for every 25 levels.
std::uint8_t turns_of(const Fight& fight, FighterId id, StatusId status) {
    const bool by_level = status == StatusId::glow && fight.setup.options.decompiled[Dispute::glow];
    return static_cast<std::uint8_t>(info_of(status).turns +
                                     (by_level ? build_of(fight, id).level / 25 : 0));
}

Fading fading_of(const Fight& fight, StatusId status) {
    const bool slower =
        status == StatusId::spell_ward && fight.setup.options.decompiled[Dispute::spell_ward];
    return slower ? Fading::slow : info_of(status).fading;
}

// The end of an ailment is its holder's luck, and the end of a boon its foes'.
const RolledRule& ending_rule(StatusId status, const ActiveStatus& held) {
    const bool harms =
        is_one_of(info_of(status).tone, Tone::control, Tone::debuff) || held.level < 0;
    return harms ? rule::ending : rule::ending_of_boon;
}

} // namespace

void show_status(Fight& fight, FighterId id, const ActiveStatus& held, StatusChange change,
                 const char* reason) {
    fight.emit([&] { return event::Status{id, change, shown_status(fight.state, held), reason}; });
}

// It is new, or starts its count again.
void set_status(Fight& fight, FighterId id, StatusId status, int level, FighterId covered) {
    FighterState& holder = fight.state[id];
    if (holder.level_of(status) * level < 0) end_status(fight, id, status, "undone");
    const bool renewed = holder.has(status);
    const ActiveStatus held{.status = status,
                            .level = static_cast<std::int8_t>(level),
                            .turns = turns_of(fight, id, status),
                            .covered = covered};
    fight.count_status(holder.ref, [&] { return status_key(status, level < 0); });
    show_status(fight, id, held, renewed ? StatusChange::renewed : StatusChange::applied);
    const auto applied = fight.under_last();
    fight.change(id, [&] {
        if (renewed)
            holder.held(status) = held;
        else
            holder.statuses.push_back(held);
        holder.mask |= bit(status);
        fight.state.held.refresh(fight.state.roster);
        if (const auto stat = stat_of(status))
            holder.sheet[*stat] = with_tier(*holder.build, *stat, level);
    });
}

// The fighter must have it.
void end_status(Fight& fight, FighterId id, StatusId status, const char* reason) {
    FighterState& holder = fight.state[id];
    show_status(fight, id, holder.held(status), StatusChange::ended, reason);
    const auto ended = fight.under_last();
    fight.change(id, [&] {
        holder.statuses.erase(&holder.held(status));
        holder.mask &= ~bit(status);
        fight.state.held.refresh(fight.state.roster);
        if (const auto stat = stat_of(status)) holder.sheet[*stat] = holder.build->sheet[*stat];
    });
}

void end_statuses(Fight& fight, FighterId id, StatusMask mask, const char* reason) {
    for_each_status(fight.state[id].mask & mask,
                    [&](StatusId status) { end_status(fight, id, status, reason); });
}

void afflict(Fight& fight, FighterId id, StatusId ailment) {
    StatusMask lost = 0;
    if (is_in(ailment, statuses::hindering)) lost |= statuses::stances;
    if (is_in(ailment, statuses::immobile)) lost |= bit(StatusId::tension);
    if (ailment == StatusId::paralysis) lost |= bit(StatusId::sleep);
    if (ailment == StatusId::envenomation) lost |= bit(StatusId::poison);
    // A member who falls asleep loses this round's action, even if it is woken in time.
    if (ailment == StatusId::sleep && fight.state[id].member()) fight.state[id].command() = {};
    set_status(fight, id, ailment);
    end_statuses(fight, id, lost, "lost");
}

void shift_tier(Fight& fight, FighterId id, StatusId status, int by) {
    const int before = fight.state[id].level_of(status);
    const int tier = std::clamp(before + by, -highest_tier, highest_tier);
    if (tier == before)
        fight.note(id, "is already at the limit");
    else if (tier == 0)
        end_status(fight, id, status, "undone");
    else
        set_status(fight, id, status, tier);
}

void raise_tension(Fight& fight, const RollSite& site, const effect::Tension& raise) {
    const FighterId id = site.target.id;
    const int before = fight.state[id].level_of(StatusId::tension);
    int tier = std::min(full_tension, before + raise.tiers);
    if (tier == full_tension && before < tier && !raise.sure &&
        !toss_coin(fight, rule::tension, site))
        --tier;
    if (tier == before) return fight.note(id, "gains no tension");
    set_status(fight, id, StatusId::tension, tier);
    if (tier == full_tension) end_statuses(fight, id, statuses::poisons, "cured");
}

// Takes a turn off it, or with none left rolls to end it. True if it ended.
bool age_status(Fight& fight, const RollSite& site, StatusId status) {
    const FighterId id = site.actor.id;
    ActiveStatus& held = fight.state[id].held(status);
    const Fading fading = fading_of(fight, status);
    const bool ends =
        fading == Fading::at_once
            ? held.turns <= 1
            : held.turns == 0 && fight.chance(ending_rule(status, held), status_site(site, status),
                                              ending_chance<notes>(fading, held.tries++));
    if (ends) {
        const auto roll = fight.under_last(fading != Fading::at_once);
        end_status(fight, id, status, "wore off");
    } else if (held.turns > 0) {
        --held.turns;
        show_status(fight, id, held, StatusChange::aged);
    }
    return ends;
}

} // namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND
