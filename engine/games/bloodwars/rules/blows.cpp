// One blow, from the choice of its target to its damage.
#include "engine/games/bloodwars/rules/fight.hpp"

namespace rollscope::bloodwars::inline ROLLSCOPE_FIGHT_KIND {
namespace {

void defeat(Fight& fight, FighterRef fallen) {
    fight.defeat(fallen.id);
    set_attacks(fight, fallen.id, 0);
    fight.end_if_wiped_out(fallen.side);
}

// Dodge, then hit, then critical. Only a defender with a dodge bonus rolls for it.
void strike(Fight& fight, const RollSite& site, const Hand& hand) {
    const FighterId actor = site.actor.id;
    const FighterId target = site.target.id;
    const Attack attack = fight.setup.attack(actor, hand, target);
    const OddsCache& odds = hand.odds[index(target)];
    const bool first = fight.state.first_blow;
    fight.state.first_blow = first && attack.options.first_blow == FirstBlow::first_hit;

    if (auto dodge = odds.dodge<notes>(attack);
        dodge.threshold.chance.possible() && fight.chance(rule::dodge, site, std::move(dodge)))
        return fight.emit([&] { return event::Miss{target, actor, "dodged", true}; });
    if (!fight.chance(rule::hit, site, odds.hit<notes>(attack)))
        return fight.emit([&] { return event::Miss{target, actor, "missed"}; });
    const bool critical = fight.chance(rule::critical, site, odds.critical<notes>(attack));
    const int roll = fight.range(rule::damage, site, hand.weapon.least, hand.weapon.most);
    fight.state.first_blow = false;
    fight.hurt(target, {actor, hand.account}, damage<notes>({roll, critical, first}, attack),
               {"physical", critical});
    if (fight.state[target].hp == 0) defeat(fight, site.target);
}

// The first weapon's attacks are used up before the second's.
const Hand& hand_for(const Build& build, int attacks_left) {
    const bool first = build.attacks - attacks_left < build.hands.front().weapon.attacks;
    return first ? build.hands.front() : build.hands.back();
}

} // namespace

void take_turn(Fight& fight, FighterId id) {
    FighterState& actor = fight.state[id];
    const Hand& hand = hand_for(fight.setup[id], actor.attacks_left);
    fight.count_action();
    fight.begin_turn(id, ++actor.blows);
    set_attacks(fight, id, actor.attacks_left - 1);

    const DicePlace place = fight.own_place(id, axis::turn(actor.blows));
    const FighterId target = fight.pick_among(rule::target, {place, actor.ref, actor.ref},
                                              fight.state.roster.foes_of(id));
    fight.credit(hand.account, &Tally::Credits::uses, 1);
    fight.emit([&] {
        return event::Action{id, fight.setup.account(hand.account).key,
                             pause::until_blow + pause::after_blow, ActionKind::cast, target};
    });
    const auto action = fight.under_last();
    fight.wait(pause::until_blow);
    fight.emit([&] { return event::Hit{.actor = id, .target = target, .element = "physical"}; });
    const auto hit = fight.under_last();
    strike(fight, fight.site(place, id, target), hand);
    fight.wait(pause::after_blow);
}

} // namespace rollscope::bloodwars::inline ROLLSCOPE_FIGHT_KIND
