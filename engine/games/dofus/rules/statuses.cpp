// Effects that stay on a fighter: how they begin, age and end.
#include "engine/games/dofus/rules/fight.hpp"

namespace rollscope::dofus::inline ROLLSCOPE_FIGHT_KIND {
namespace {

// What a fighter receives in the course of its own turn lasts one more.
std::uint8_t duration_of(const Fight& fight, FighterId bearer, const Effect& effect) {
    const bool own_turn =
        fight.state.progress.actor == bearer && fight.state.turn.phase != TurnPhase::starting;
    return static_cast<std::uint8_t>(std::max(1, effect.turns + (own_turn ? 1 : 0)));
}

// On its own turn a fighter gains or loses points among those that it has not spent.
void add_to_stat(State& state, FighterId id, Stat stat, int amount) {
    FighterState& bearer = state[id];
    bearer.sheet[stat] += amount;
    if (state.progress.actor != id) return bearer.refill_points();
    for (const Points points : ap_and_mp)
        if (stat == stats_of(points).count) bearer[points] = std::max(0, bearer[points] + amount);
}

// The fighter who is playing keeps the points that it has.
void end_status(Fight& fight, FighterId id, std::size_t position, const char* reason) {
    State& state = fight.state;
    const ActiveEffect active = state.effects_on(id)[position];
    if (active.stat) fight.count_effect();
    fight.emit(
        [&] { return event::Status{id, StatusChange::ended, shown(fight.setup, active), reason}; });
    const auto status = fight.under_last();
    fight.change(id, [&] {
        state.effects.erase(state.roster.place_of(id), position);
        state.ranking_cache.note_effect(active.stat);
        if (!active.stat) return;
        state[id].sheet[*active.stat] -= active.amount;
        if (state.progress.actor != id && state[id].standing()) state[id].refill_points();
    });
}

} // namespace

bool add_status(Fight& fight, FighterId id, ActiveEffect active) {
    State& state = fight.state;
    if (state.effects.full()) {
        fight.overflow(id, "would have one effect more than a fight has room for");
        return false;
    }
    if (active.stat) fight.count_effect();
    active.instance = state.next_instance++;
    active.turns = duration_of(fight, id, fight.setup[active.effect]);
    fight.count_status(state[id].ref, [&] { return shown(fight.setup, active).key; });
    fight.emit(
        [&] { return event::Status{id, StatusChange::applied, shown(fight.setup, active)}; });
    const auto status = fight.under_last();
    fight.change(id, [&] {
        state.effects.add(state.roster.place_of(id), active);
        state.ranking_cache.note_effect(active.stat);
        if (active.stat) add_to_stat(state, id, *active.stat, active.amount);
    });
    return true;
}

// A steal gives the caster what the target lost.
void change_stat(Fight& fight, FighterId id, const ActiveEffect& change, bool stolen) {
    const FighterId caster = change.author.fighter;
    if (!add_status(fight, id, change)) return;
    for (const Points points : ap_and_mp)
        if (change.stat == stats_of(points).count && change.amount < 0 && id != caster)
            fight.count_removal(fight.state[caster].ref, rule::removable[index(points)],
                                -change.amount);
    if (!stolen || !fight.state[caster].standing()) return;
    ActiveEffect gain = change;
    gain.amount = static_cast<std::int16_t>(-change.amount);
    gain.gain = true;
    add_status(fight, caster, gain);
}

void age_statuses(Fight& fight, FighterId id) {
    constexpr std::size_t ageings_to_an_effect = 4;
    State& state = fight.state;
    fight.count_effect(
        static_cast<std::uint32_t>(state.effects_on(id).size() / ageings_to_an_effect));
    for (std::size_t i = 0; i < state.effects_on(id).size();) {
        ActiveEffect& active = state.effects.at(state.roster.place_of(id), i);
        if (--active.turns == 0) {
            end_status(fight, id, i, "expired");
        } else {
            fight.emit(
                [&] { return event::Status{id, StatusChange::aged, shown(fight.setup, active)}; });
            ++i;
        }
    }
}

// Those that it bears, and those that it has put on others.
void end_statuses_of_fallen(Fight& fight, FighterId fallen) {
    const State& state = fight.state;
    for (const FighterId id : state.order)
        for (std::size_t i = 0; i < state.effects_on(id).size();) {
            if (id == fallen || state.effects_on(id)[i].author.fighter == fallen)
                end_status(fight, id, i, "ended");
            else
                ++i;
        }
}

} // namespace rollscope::dofus::inline ROLLSCOPE_FIGHT_KIND
