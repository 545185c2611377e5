// Monsters' items, stolen or dropped, and the experience and gold of a win.
#include "engine/games/dq9/rules/fight.hpp"

namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND {
namespace {

// `slot` is its place among the monster's items, and `monster` keys the monster's dice.
bool roll_drop(Fight& fight, const Drop& drop, std::size_t slot, bool sure, Salt monster) {
    const FighterId finder = fight.state.party()[0];
    const DicePlace place = fight.origin().within(monster + axis::occurrence(slot));
    if (!roll_fixed(fight, rule::drop, fight.site(place, finder, finder, drop.name),
                    sure ? "Made sure" : "Its rate", sure ? 1 : drop.rate))
        return false;
    fight.credit(drop.dropped, &Tally::Credits::uses, 1);
    fight.emit([&] { return event::Reward{finder, drop.name, 1}; });
    return true;
}

// It leaves one of its two items at most, but for those that it always leaves.
void roll_drops(Fight& fight, const Build& build, EnumArray<Rarity, bool> sure, Salt monster) {
    bool dropped = false;
    for (const Rarity rarity : {Rarity::rare, Rarity::common}) {
        const auto& drop = build.drop(rarity);
        const bool displaced = dropped || (!sure[rarity] && sure[Rarity::common]);
        if (!drop || (displaced && drop->rate < 1)) continue;
        dropped = roll_drop(fight, *drop, index(rarity), sure[rarity], monster) || dropped;
    }
    if (build.third_drop) roll_drop(fight, *build.third_drop, count_of<Rarity>, false, monster);
}

// They have no dice of their own, so each goes by its kind, its sure drops and its number.
void roll_forgotten_drops(Fight& fight, const ForgottenArrivals& fallen) {
    Salt alike{fallen.kind->key};
    for (const bool sure : fallen.sure_drops.items)
        alike = alike.within(axis::occurrence(sure ? 1 : 0));
    for (int nth = 0; nth < fallen.count; ++nth)
        roll_drops(fight, *fallen.kind, fallen.sure_drops, alike.within(axis::target(nth)));
}

void share_experience(Fight& fight, double won) {
    using Points = Derivation<double, notes>;
    const State& state = fight.state;
    Points total{"The monsters' experience", won, Unit::amount};
    total.multiply("Coup de grâce", state.experience_tenths / 10.0)
        .multiply("Further players", 1 + (fight.setup.options.players - 1) / 10.0)
        .round_down("Rounded down", decimal_slack);
    const auto claim_of = [&](FighterId id) {
        Points claim{"Level", state[id].build->level, Unit::amount};
        claim.add("K", experience_constant(total.value()))
            .multiply("Rounds alive", state[id].rounds_alive);
        return claim;
    };
    double claims = 0;
    for (const FighterId id : fight.setup.members) claims += claim_of(id).value();
    for (const FighterId id : fight.setup.members) {
        Points share = total;
        share.multiply("Its claim, by level and rounds alive", claim_of(id))
            .divide("The party's claims", claims)
            .multiply("Gear", 1 + state[id].build->bonuses[Bonus::experience] / 100.0)
            .round_up("Rounded up");
        const auto gained = static_cast<std::int64_t>(share.value());
        if (gained == 0) continue;
        fight.count(counter::experience, state[id].ref, gained);
        fight.credit(fight.setup.experience_won, &Tally::Credits::uses, gained);
        fight.emit(
            [&] { return event::Reward{id, "experience", gained, std::move(share).steps()}; });
    }
}

// The purse is the party's, so its first standing member picks it up.
void give_gold(Fight& fight, double won) {
    Derivation<double, notes> gold{"The monsters' gold", won, Unit::amount};
    gold.multiply("Co-op de grâce", fight.state.gold_tenths / 10.0)
        .round_down("Rounded down", decimal_slack);
    const auto gained = static_cast<std::int64_t>(gold.value());
    if (gained == 0) return;
    const FighterId finder = fight.state.party()[0];
    fight.count(counter::gold, fight.state[finder].ref, gained);
    fight.credit(fight.setup.gold_won, &Tally::Credits::uses, gained);
    fight.emit([&] { return event::Reward{finder, "gold", gained, std::move(gold).steps()}; });
}

} // namespace

void steal(Fight& fight, const RollSite& site) {
    const FighterState& thief = fight.state[site.actor.id];
    FighterState& victim = fight.state[site.target.id];
    for (const Rarity rarity : {Rarity::common, Rarity::rare}) {
        const auto& drop = victim.build->drop(rarity);
        if (!drop || victim.robbed) continue;
        victim.robbed =
            fight.chance(rule::steal, nth_site(site, index(rarity), drop->name),
                         steal_chance<notes>(drop->rate, thief.sheet[Stat::deftness],
                                             thief.build->talents[Talent::double_theft]));
        if (!victim.robbed) continue;
        fight.count(counter::thefts, thief.ref);
        fight.credit(drop->stolen, &Tally::Credits::uses, 1);
        return fight.emit([&] { return event::Reward{thief.ref.id, drop->name + " (stolen)", 1}; });
    }
    fight.note(thief.ref.id, "steals nothing");
}

void make_drops_sure(Fight& fight, const RollSite& site, const effect::SureDrops& sure) {
    FighterState& monster = fight.state[site.target.id];
    for (const Rarity rarity : {Rarity::common, Rarity::rare}) {
        const auto& drop = monster.build->drop(rarity);
        const double chance = std::min(rarity == Rarity::common ? sure.common : sure.rare,
                                       monster.build->guards_drops ? 0.5 : 1.0);
        if (drop && chance > 0 &&
            roll_fixed(fight, rule::sure_drop, nth_site(site, index(rarity), drop->name),
                       "The coup", chance))
            monster.sure_drops[rarity] = true;
    }
}

void give_spoils(Fight& fight) {
    const State& state = fight.state;
    if (state.progress.outcome != victory(party_side)) return;
    fight.close();
    double experience = 0;
    double gold = 0;
    for (const FighterId id : state.roster.everyone()) {
        const FighterState& fighter = state[id];
        if (fighter.member() || fighter.presence != Presence::defeated) continue;
        experience += fighter.build->experience;
        gold += fighter.build->gold;
        roll_drops(fight, *fighter.build, fighter.sure_drops, axis::target(fighter.ref.dice_key));
    }
    for (const ForgottenArrivals& fallen : state.forgotten) {
        if (!fallen.defeated) continue;
        experience += static_cast<double>(fallen.kind->experience) * fallen.count;
        gold += static_cast<double>(fallen.kind->gold) * fallen.count;
        roll_forgotten_drops(fight, fallen);
    }
    share_experience(fight, experience);
    give_gold(fight, gold);
}

} // namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND
