// The order of turns, which is settled as the fight starts.
#include "engine/games/dofus/rules/fight.hpp"

namespace rollscope::dofus::inline ROLLSCOPE_FIGHT_KIND {
namespace {

constexpr Salt order_salt{"order"};

int initiative_of(const Fight& fight, FighterId id) { return view(fight).build_of(id).initiative; }

// The highest initiative first. Those who share one draw lots, place by place.
FighterList team_order(Fight& fight, Side side) {
    FighterList waiting = view(fight).by_initiative(side);
    FighterList team;
    while (!waiting.empty()) {
        const FighterId first = waiting[0];
        const FighterList tied = waiting.filtered(
            [&](FighterId id) { return initiative_of(fight, id) == initiative_of(fight, first); });
        const DicePlace place =
            fight.origin().within(order_salt.within(axis::occurrence(team.size())));
        const FighterId drawn =
            fight.pick_among(rule::order_tie, fight.site(place, first, first), tied);
        team.push_back(drawn);
        waiting.erase(std::ranges::find(waiting, drawn));
    }
    return team;
}

bool goes_first(Fight& fight, FighterId one, FighterId other) {
    const int lead = initiative_of(fight, one) - initiative_of(fight, other);
    if (lead != 0) return lead > 0;
    return fight.chance(rule::first_turn, fight.site(fight.origin().within(order_salt), one, other),
                        Derived<notes>{"A coin", 0.5, Unit::rate});
}

} // namespace

// The teams alternate, and the larger one's surplus plays last.
void settle_order(Fight& fight) {
    FighterList first = team_order(fight, Side::left);
    FighterList second = team_order(fight, Side::right);
    if (!goes_first(fight, first[0], second[0])) std::swap(first, second);
    for (std::size_t rank = 0; rank < std::max(first.size(), second.size()); ++rank) {
        if (rank < first.size()) fight.state.order.push_back(first[rank]);
        if (rank < second.size()) fight.state.order.push_back(second[rank]);
    }
}

} // namespace rollscope::dofus::inline ROLLSCOPE_FIGHT_KIND
