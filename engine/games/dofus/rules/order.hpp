// The order of turns, which is settled as the fight starts.
#pragma once

#include "engine/games/dofus/rules/fight.hpp"

namespace rollscope::dofus {

constexpr Salt order_salt{"order"};

// Brings to the front one of the leading fighters who share an initiative, each as likely.
template <class F>
void draw_first(F& fight, std::span<FighterId> fighters, Salt which) {
    std::array<double, limit::fighters> weights{};
    std::size_t tied = 0;
    while (tied < fighters.size() &&
           fight.setup[fighters[tied]].initiative == fight.setup[fighters[0]].initiative)
        weights[tied++] = 1;
    if (tied < 2) return;
    const RollSite site =
        fight.site(fight.origin().within(order_salt.within(which)), fighters[0], fighters[0]);
    const std::size_t drawn = fight.pick(
        rule::order_tie, site, std::span{weights}.first(tied),
        [&](std::size_t i) -> std::string_view { return fight.setup.name(fighters[i]); });
    std::ranges::rotate(fighters.first(drawn + 1), fighters.subspan(drawn).begin());
}

template <class F>
bool goes_first(F& fight, FighterId one, FighterId other) {
    const int lead = fight.setup[one].initiative - fight.setup[other].initiative;
    if (lead != 0) return lead > 0;
    return fight.chance(rule::first_turn, fight.site(fight.origin().within(order_salt), one, other),
                        typename F::Number{"A coin", 0.5, Unit::rate});
}

template <class F>
void settle_order(F& fight) {
    std::array teams = fight.setup.teams;
    for (Fighters& team : teams)
        for (std::size_t rank = 0; rank < team.size(); ++rank)
            draw_first(fight, std::span{team}.subspan(rank), axis::occurrence(rank));

    std::array leaders{teams[0][0], teams[1][0]};
    if (!goes_first(fight, leaders[0], leaders[1])) std::swap(leaders[0], leaders[1]);

    for (std::size_t rank = 0; rank < std::max(teams[0].size(), teams[1].size()); ++rank)
        for (const FighterId leader : leaders)
            if (const Fighters& team = teams[index(fight.setup.ref(leader).side)];
                rank < team.size())
                fight.state.order.push_back(team[rank]);
}

} // namespace rollscope::dofus
