// The units that an effect is on, when it says `among`.
#include "engine/games/sword_x_staff/rules/grid_rules.hpp"
#include "engine/games/sword_x_staff/rules/statuses.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

FighterState& unit_around(Fight& fight, Around around, const Occasion& occasion) {
    FighterState& actor = occasion.actor;
    switch (around) {
    case Around::foe: return occasion.whom(Whom::foe);
    case Around::ally: return occasion.whom(Whom::ally);
    case Around::owner:
        return actor.is_character() ? actor : fight.state[actor.build->companion.owner];
    case Around::self:
    case Around::spot: return actor;
    }
    std::unreachable();
}

// The lower, the sooner it is picked.
double order_of(Pick pick, const FighterState& unit, Cell centre) {
    switch (pick) {
    case Pick::nearest: return grid::distance(centre, unit.cell);
    case Pick::lowest_hp: return unit.hp_share();
    case Pick::highest_atk: return -unit.sheet[Stat::atk];
    case Pick::all:
    case Pick::random: return 0;
    }
    std::unreachable();
}

FighterList picked_from(Fight& fight, FighterList left, const Among& among, Cell centre,
                        const Occasion& occasion) {
    if (among.pick == Pick::all || std::cmp_less_equal(left.size(), among.most)) return left;
    FighterList picked;
    for (int nth = 0; nth < among.most; ++nth) {
        const FighterRef actor = occasion.actor.ref;
        const FighterId id =
            among.pick == Pick::random
                ? fight.pick_among(
                      rule::target,
                      RollSite::of(occasion.place.at(axis::occurrence(nth)), actor, actor), left)
                : std::ranges::min(left, {}, [&](FighterId one) {
                      return order_of(among.pick, fight.state[one], centre);
                  });
        left.erase(std::ranges::find(left, id));
        picked.push_back(id);
    }
    return picked;
}

} // namespace

Cell centre_of(Fight& fight, Around around, const Occasion& occasion) {
    return around == Around::spot ? occasion.facts.spot : unit_around(fight, around, occasion).cell;
}

// Off the grid there is only the one whom the effect would be on anyway.
FighterList recipients_of(Fight& fight, const Effect& effect, const Occasion& occasion) {
    const Among& among = *effect.among;
    const FighterState& actor = occasion.actor;
    const FighterState& middle = unit_around(fight, among.around, occasion);
    const Cell centre = centre_of(fight, among.around, occasion);
    const bool on_foes = effect.on == Whom::foe;
    const auto is_reached = [&](const FighterState& unit) {
        if (!fight.setup.on_grid()) return &unit == &occasion.whom(effect.on);
        return (unit.ref.side != actor.ref.side) == on_foes &&
               (on_foes || unit.kind != UnitKind::decoy) &&
               (!among.area || among.area->covers(actor.cell, centre, unit.cell));
    };
    FighterList found;
    for (FighterState& unit : fight.state.roster.bodies()) {
        const auto excludes = [&](const ActiveStatus& held) {
            return held.status->family == among.lacking->id;
        };
        const bool left_out = (among.others_only && &unit == &middle) ||
                              (among.characters_only && !unit.is_character()) ||
                              (among.lacking && find_status(unit, excludes));
        if (unit.standing() && is_reached(unit) && !left_out)
            found.insert_sorted(unit.ref.id, std::identity{});
    }
    if (fight.setup.on_grid() && among.area && among.pick == Pick::all && !found.empty()) {
        const auto* strike = effect.as<effect::Strike>();
        show_impact(fight, actor, *among.area, actor.cell, centre,
                    strike ? strike->skill : nullptr);
    }
    return picked_from(fight, found, among, centre, occasion);
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
