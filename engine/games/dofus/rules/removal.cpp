// The removal of AP and MP.
#include "engine/games/dofus/rules/fight.hpp"

namespace rollscope::dofus::inline ROLLSCOPE_FIGHT_KIND {
namespace {

bool loses_point(Fight& fight, const RollSite& site, Points points, const PointRemoval& so_far) {
    const auto score_of = [&](FighterId id, Stat stat) {
        const Sheet& sheet = fight.state[id].sheet;
        return score<notes>(sheet[Stat::wisdom], sheet[stat], fight.setup.options.wisdom_divisor);
    };
    const RollSite each{site.place.at(axis::occurrence(so_far.rolls())), site.actor, site.target,
                        points == Points::ap ? "1 AP" : "1 MP"};
    return fight.chance(rule::removal, each,
                        removal_chance(score_of(site.actor.id, stats_of(points).removal),
                                       score_of(site.target.id, stats_of(points).dodge),
                                       so_far.points_left(),
                                       view(fight).build_of(site.target.id).total(points)));
}

} // namespace

// `loss` is what will stay on the target. Its amount comes as the count of points to try for.
void remove_points(Fight& fight, const RollSite& site, const RemovalEffect& removal,
                   ActiveEffect loss) {
    const FighterId target = site.target.id;
    const int tries = loss.amount;
    const int current = fight.state[target][removal.points];
    PointRemoval so_far{tries, current, removal.certain};
    while (!so_far.settled())
        so_far = so_far.after_roll(loses_point(fight, site, removal.points, so_far));

    // A certain loss counts in full against the turns to come, though no points are left now.
    const int taken = removal.certain && !removal.steals ? tries : so_far.lost();
    loss.stat = stats_of(removal.points).count;
    loss.amount = static_cast<std::int16_t>(-taken);
    if (taken > 0)
        change_stat(fight, target, loss, removal.steals);
    else if (current > 0 && tries > 0)
        fight.emit([&] {
            return event::Miss{target, site.actor.id,
                               removal.points == Points::ap ? "no AP lost" : "no MP lost", true};
        });
}

} // namespace rollscope::dofus::inline ROLLSCOPE_FIGHT_KIND
