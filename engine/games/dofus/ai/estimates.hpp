// What a fighter expects of its spells, by the rules' own formulas and as things stand.
#pragma once

#include "engine/games/dofus/rules/fight_view.hpp"

namespace rollscope::dofus {

SpellRanking rank_spells(const FightView& view, FighterId caster, FighterId enemy);

template <Notes Noted>
SpellRankings rankings_of(const FightView& view, FighterId caster, RankingCache& cache) {
    SpellRankings rankings;
    for (const FighterId enemy : view.state.roster.foes_of(caster))
        rankings.push_back(cache.of<Noted>({caster, enemy, view.state[caster].sheet[Stat::ap]},
                                           [&] { return rank_spells(view, caster, enemy); }));
    return rankings;
}

// The most that a spell's lines on its own caster can take from it.
Hp highest_price(const FightView& view, FighterId caster, const Spell& spell);

} // namespace rollscope::dofus
