// Fleeing: a monster's, which always works, and the party's.
#include "engine/games/dq9/rules/fight.hpp"

namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND {
namespace {

// By the mean of attack plus defence, without tiers.
bool party_outclasses(const Battle& battle) {
    constexpr int times_as_strong = 3;
    const auto total = [&](const FighterList& side) {
        std::size_t sum = 0;
        for (const FighterId id : side)
            sum += battle.build(id).sheet[Stat::attack] + battle.build(id).sheet[Stat::defence];
        return sum;
    };
    const FighterList& party = battle.state.party();
    const FighterList& monsters = battle.state.monsters();
    return total(party) * monsters.size() >= times_as_strong * total(monsters) * party.size();
}

Probability<notes> escape_chance(const Battle& battle) {
    const State& state = battle.state;
    const auto blocks_flight = [&](FighterId id) { return battle.build(id).blocks_flight; };
    if (battle.setup.options.scripted || std::ranges::any_of(state.monsters(), blocks_flight))
        return fixed_chance<notes>("There is no escape from this fight", 0);
    if (state.round.opening == Opening::surprise)
        return fixed_chance<notes>("The monsters are surprised", 1);
    if (std::ranges::all_of(state.monsters(), [&](FighterId id) { return state[id].helpless(); }))
        return fixed_chance<notes>("No monster can move", 1);
    if (party_outclasses(battle))
        return fixed_chance<notes>("The party is three times as strong", 1);
    return flee_chance<notes>(state.flights, battle.best_deftness());
}

} // namespace

void flee(Fight& fight, const RollSite& site) {
    if (site.actor.side == monster_side) {
        depart(fight, site.actor.id, "flees");
        return check_victory(fight);
    }
    ++fight.state.flights;
    if (fight.chance(rule::flee, site, escape_chance(battle_of(fight))))
        fight.state.progress.end(Outcome::fled);
    else
        fight.note(site.actor.id, "cannot get away");
}

} // namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND
