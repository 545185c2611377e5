// Effects that stay on a fighter, and the loss of AP and MP.
#pragma once

#include "engine/games/dofus/rules/fight.hpp"

namespace rollscope::dofus {

// Between its turns a fighter has all the points that its effects leave it.
inline void refill(FighterState& fighter) {
    fighter.points = {std::max(0, fighter.sheet[Stat::ap]), std::max(0, fighter.sheet[Stat::mp])};
}

// False if there is no room for it.
template <class F>
bool add_status(F& fight, FighterId id, Held held) {
    State& state = fight.state;
    FighterState& bearer = state[id];
    if (state.statuses.full()) {
        fight.overflow(id, "would have one effect more than a fight has room for");
        return false;
    }
    held.instance = state.next_instance++;
    const bool playing = state.actor == id;
    const int turns = fight.setup[held.effect].turns + (playing && !state.turn.starting ? 1 : 0);
    held.turns = static_cast<std::uint8_t>(std::max(1, turns));
    fight.count_status(fight.setup.ref(id), [&] { return shown(fight.setup, held).key; });
    fight.emit([&] { return event::Status{id, StatusChange::applied, shown(fight.setup, held)}; });
    const auto status = fight.under_last();
    fight.change(id, [&] {
        state.statuses.add(id, held);
        if (!held.stat) return;
        bearer.sheet[*held.stat] += held.amount;
        if (!playing) return refill(bearer);
        for (const Points points : {Points::ap, Points::mp})
            if (held.stat == stat_of(points))
                bearer[points] = std::max(0, bearer[points] + held.amount);
    });
    return true;
}

template <class F>
void end_status(F& fight, FighterId id, std::size_t position, const char* reason) {
    State& state = fight.state;
    const Held held = state.statuses.at(id, position);
    fight.emit(
        [&] { return event::Status{id, StatusChange::ended, shown(fight.setup, held), reason}; });
    const auto status = fight.under_last();
    fight.change(id, [&] {
        state.statuses.erase(id, position);
        if (!held.stat) return;
        state[id].sheet[*held.stat] -= held.amount;
        if (state.actor != id && state[id].standing()) refill(state[id]);
    });
}

template <class F>
void age_statuses(F& fight, FighterId id) {
    Statuses& statuses = fight.state.statuses;
    for (std::size_t i = 0; i < statuses.of(id).size();) {
        Held& held = statuses.at(id, i);
        if (--held.turns == 0) {
            end_status(fight, id, i, "expired");
        } else {
            fight.emit(
                [&] { return event::Status{id, StatusChange::aged, shown(fight.setup, held)}; });
            ++i;
        }
    }
}

// Those that it bears, and those that it has put on others.
template <class F>
void end_statuses_of_fallen(F& fight, FighterId fallen) {
    const Statuses& statuses = fight.state.statuses;
    for (const FighterId id : fight.state.order)
        for (std::size_t i = 0; i < statuses.of(id).size();) {
            if (id == fallen || fight.setup[statuses.of(id)[i].effect].author.fighter == fallen)
                end_status(fight, id, i, "ended");
            else
                ++i;
        }
}

// A steal gives the caster what the target lost.
template <class F>
void change_stat(F& fight, FighterId target, EffectId effect, Stat stat, int amount, bool steals) {
    const FighterId caster = fight.setup[effect].author.fighter;
    const bool changed =
        add_status(fight, target,
                   {.amount = static_cast<std::int16_t>(amount), .effect = effect, .stat = stat});
    if (changed && steals && fight.state[caster].standing())
        add_status(fight, caster,
                   {.amount = static_cast<std::int16_t>(-amount),
                    .effect = effect,
                    .stat = stat,
                    .gain = true});
}

// One roll a point, each on the count that the rolls before it left.
template <class F>
int points_lost(F& fight, const RollSite& site, Points points, int tries) {
    const Sheet& caster = fight.state[site.actor.id].sheet;
    const FighterState& target = fight.state[site.target.id];
    const int divisor = fight.setup.options.wisdom_divisor;
    const int total = fight.setup[site.target.id].opening[stat_of(points)];
    int lost = 0;
    for (int point = 0; point < tries && lost < target[points]; ++point) {
        auto chance = removal_chance<F::notes>(
            score<F::notes>(caster[Stat::wisdom], caster[stat_for(Stat::ap_removal, points)],
                            divisor),
            score<F::notes>(target.sheet[Stat::wisdom],
                            target.sheet[stat_for(Stat::ap_dodge, points)], divisor),
            target[points] - lost, total);
        const RollSite each{site.place.at(axis::occurrence(point)), site.actor, site.target,
                            points == Points::ap ? "1 AP" : "1 MP"};
        if (fight.chance(rule::removal, each, std::move(chance))) ++lost;
    }
    return lost;
}

template <class F>
void remove_points(F& fight, const RollSite& site, EffectId effect, const effect::Removal& removal,
                   int tries) {
    const FighterId target = site.target.id;
    const int current = fight.state[target][removal.points];
    const int lost = removal.certain ? std::min(tries, current)
                                     : points_lost(fight, site, removal.points, tries);
    // A certain loss counts in full against the turns to come, though no points are left now.
    const int taken = removal.certain && !removal.steals ? tries : lost;
    if (taken > 0)
        change_stat(fight, target, effect, stat_of(removal.points), -taken, removal.steals);
    else if (current > 0 && tries > 0)
        fight.emit([&] {
            return event::Miss{target, site.actor.id,
                               removal.points == Points::ap ? "no AP lost" : "no MP lost", true};
        });
}

} // namespace rollscope::dofus
