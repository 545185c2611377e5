// Who is in the battle: defeat, revival, arrival and departure.
#pragma once

#include "engine/games/dq9/rules/statuses.hpp"

namespace rollscope::dq9 {

inline void enlist(State& state, Side side, FighterId id) {
    Fighters& standing = state[side];
    standing.push_back(id);
    for (std::size_t i = standing.size() - 1; i > 0 && standing[i] < standing[i - 1]; --i)
        std::swap(standing[i], standing[i - 1]);
}

// The battle is not over until `check_victory`, since another may be about to arrive.
template <class F>
void take_out(F& fight, FighterId id, Presence presence) {
    const auto cause = fight.under_last();
    Fighters& standing = fight.state[fight.state[id].side];
    end_statuses(fight, id, ~StatusMask{}, "ended");
    fight.state[id].presence = presence;
    fight.state[id].command = {};
    fight.state[id].later_commands = {};
    standing.erase(std::ranges::find(standing, id));
}

template <class F>
void check_victory(F& fight) {
    // With nobody left on either side, as after a lone Kamikazee, the party has lost.
    for (const Side side : {monster_side, party_side})
        if (fight.state[side].empty()) fight.state.progress.end(victory(other(side)));
}

template <class F>
[[gnu::noinline]] void defeat(F fight, FighterId id) {
    fight.announce_defeat({id, fight.state[id].side});
    take_out(fight, id, Presence::defeated);
    check_victory(fight);
}

template <class F>
void depart(F& fight, FighterId id, const char* reason) {
    fight.emit([&] { return event::Departure{id, reason}; });
    take_out(fight, id, Presence::gone);
}

template <class F>
Hp wound(F& fight, FighterId id, Author author, typename F::Number amount, Wound how = {}) {
    const Hp lost = fight.hurt(id, author, std::move(amount), how);
    if (fight.state[id].hp == 0) defeat(fight, id);
    return lost;
}

template <class F>
void revive(F& fight, FighterId id, int percent) {
    FighterState& fighter = fight.state[id];
    const Side side = fight.state[id].side;
    if (fight.state[side].full()) return fight.note(id, "finds no room to come back");
    fighter.hp = std::max(1, fighter.max_hp() * percent / 100);
    fighter.presence = Presence::standing;
    enlist(fight.state, side, id);
    fight.emit([&] { return event::Revival{id, fighter.hp}; });
}

template <class F>
[[gnu::noinline]] void roll_hp(F fight, FighterId id) {
    if (fight.setup.options.scripted || fight.build(id).hp_given) return;
    FighterState& monster = fight.state[id];
    const float share =
        fight.real(rule::monster_hp, fight.site(fight.origin(), id, id), 0.8F, 1.0F);
    monster.hp = monster.sheet[Stat::hp] = std::max(
        1, static_cast<int>(std::floor(0.5F + static_cast<float>(monster.max_hp()) * share)));
    const auto roll = fight.under_last();
    fight.emit([&] { return event::MaxHp{id, monster.hp}; });
}

template <class F>
bool has_room(F& fight, FighterId cause) {
    if (fight.state.count < most_fighters) return true;
    fight.overflow(cause, "another would arrive, and the engine holds 32 fighters in a battle");
    return false;
}

// There must be room.
template <class F>
[[gnu::noinline]] FighterId arrive(F fight, BuildId kind, std::uint8_t group) {
    State& state = fight.state;
    const Build& build = fight.setup[kind];
    const auto id = static_cast<FighterId>(state.count);
    const auto alike = std::ranges::count_if(
        std::span{state.fighters}.first(state.count), [&](const FighterState& one) {
            return one.build->shown.name.starts_with(build.shown.name) || one.build->kin == kind;
        });
    state.fighters[state.count++] = {.build = &build,
                                     .hp = build.sheet[Stat::hp],
                                     .mp = build.sheet[Stat::mp],
                                     .sheet = build.sheet,

                                     .group = group,
                                     .namesake = static_cast<std::uint8_t>(alike + 1)};
    enlist(state, monster_side, id);
    fight.emit([&] { return event::Arrival{entering(fight.battle(), id)}; });
    return id;
}

template <class F>
void call_backup(F& fight, FighterId caller, std::size_t most) {
    if (fight.state[monster_side].size() >= most)
        return fight.note(caller, "calls, and nobody comes");
    if (has_room(fight, caller))
        roll_hp(fight, arrive(fight, fight.build(caller).kin, fight.state[caller].group));
}

template <class F>
void fuse(F& fight, FighterId id, const effect::Fuse& fusion) {
    const Fighters slimes = fight.battle().awake_kin(id);
    if (std::cmp_not_equal(slimes.size(), fusion.count)) return fight.note(id, "cannot fuse");
    if (!has_room(fight, id)) return;
    for (const FighterId slime : slimes) depart(fight, slime, "fuses");
    arrive(fight, fusion.into, static_cast<std::uint8_t>(most_monsters + fight.state.count));
}

template <class F>
void replace_monsters(F& fight, BuildId kind) {
    for (const FighterId id : Fighters{fight.state[monster_side]}) {
        if (!has_room(fight, id)) return;
        depart(fight, id, "is transformed");
        roll_hp(fight, arrive(fight, kind, most_monsters));
    }
}

} // namespace rollscope::dq9
