// What each kind of effect does to a target that it has reached.
#pragma once

#include "engine/games/dq9/rules/roster.hpp"

namespace rollscope::dq9 {

// One skill arriving at one target.
struct Arriving {
    RollSite site; // from the user to the target
    Author author; // who gets the credit: whoever sent it back, if anyone did
    bool critical = false;
    int rank = 0;
    bool sent_back = false;
};

template <class F>
auto draws_at(F& fight, const RollSite& site) {
    return [&fight, &site](Draw which, float low, float high) {
        if (which == Draw::coin) return fight.flip(rule::coin, site, "A coin", 0.5) ? 1.0F : 0.0F;
        return fight.real(which == Draw::spread     ? rule::spread
                          : which == Draw::jitter   ? rule::jitter
                          : which == Draw::by_level ? rule::by_level
                                                    : rule::critical_size,
                          site, low, high);
    };
}

template <class F>
Delivery delivery_of(F& fight, const Use& use, const Arriving& at) {
    const Battle battle = fight.battle();
    return {fight.setup.options,
            use.skill,
            battle.combatant(use.user()),
            battle.combatant(at.site.target.id),
            use.tension,
            at.critical,
            at.rank,
            use.answer ? 0
                       : fight.state.combo.before(at.site.actor.side, use.skill, at.site.target.id),
            use.mp_spent,
            at.sent_back};
}

template <class F>
[[gnu::noinline]] void rouse(F fight, const RollSite& site) {
    const FighterId id = site.target.id;
    const bool member = site.target.side == party_side;
    for (const auto& [status, chance] :
         {std::pair{Status::sleep, member ? 1 : 0.5}, {Status::confusion, member ? 0.5 : 0.25}}) {
        if (!fight.state[id].has(status) ||
            !fight.flip(rule::rousing, about(site, status), member ? "A party member" : "A monster",
                        chance))
            continue;
        const auto roll = fight.under_last();
        end_status(fight, id, status, "ended");
    }
}

template <class F>
[[gnu::noinline]] void kill(F fight, const Arriving& at, typename F::Number rate) {
    const FighterId id = at.site.target.id;
    RollSite site = at.site;
    site.about = "Instant death";
    if (!fight.chance(rule::landing, site,
                      landing_chance(std::move(rate),
                                     taken_of(fight.battle().combatant(id), Hazard::death),
                                     at.critical)))
        return;
    const auto roll = fight.under_last();
    const bool spared = fight.state[id].has(Status::alma_mater);
    typename F::Number amount{"All its HP", fight.state[id].hp, Unit::amount};
    wound(fight, id, at.author, std::move(amount.subtract("Alma Mater", spared ? 1 : 0)), {"dark"});
    if (spared) end_status(fight, id, Status::alma_mater, "spent");
}

template <class F>
F::Number share_of_damage(Hp dealt, float share) {
    typename F::Number amount{"Damage dealt", dealt, Unit::amount};
    return std::move(amount.multiply("Its share", share).round_down("Rounded down"));
}

// What few blows do besides: drain, recoil, the target's spines, a weapon that kills outright.
template <class F>
[[gnu::noinline]] void after_blow(F fight, const Use& use, const Arriving& at,
                                  const effect::Blow& blow, Hp dealt, bool spines) {
    const FighterId user = use.user();
    const FighterId target = at.site.target.id;
    const auto there = [&](FighterId id) { return fight.state[id].standing() && !fight.over(); };
    if (there(user) && blow.drain > 0)
        fight.mend(user, fight.state[user].max_hp(), use.author,
                   share_of_damage<F>(dealt, blow.drain));
    if (there(user) && blow.recoil > 0)
        wound(fight, user, use.author, share_of_damage<F>(dealt, blow.recoil));
    if (there(user) && spines)
        wound(fight, user, {target, fight.build(target).passives},
              share_of_damage<F>(dealt, 0.25F));
    if (const float deadly = fight.build(user).bonuses[Bonus::instant_death];
        there(target) && deadly > 0 && blow.style == Style::attack)
        kill(fight, {at.site, at.author}, {"The weapon", deadly, Unit::amount});
}

template <class F>
Hp deal(F& fight, const Use& use, const Arriving& at, typename F::Number amount) {
    const FighterId id = at.site.target.id;
    FighterState& target = fight.state[id];
    const auto dealt = static_cast<Hp>(amount.value());
    wound(fight, id, at.author, std::move(amount),
          {use.skill.element == Element::none ? "physical" : name_of(use.skill.element),
           at.critical});
    if (dealt == 0 || !target.standing()) return dealt;
    if (use.skill.rouses && (target.mask & (bit(Status::sleep) | bit(Status::confusion))) != 0)
        rouse(fight, RollSite{at.site});
    if (at.site.target.side == party_side) {
        const std::size_t tenths = tenths_lost(dealt, target.max_hp());
        roll_glow(fight, {at.site.place, at.site.target, at.site.actor},
                  fight.setup.glow_after_damage[tenths],
                  [&] { return glow_rate_of_damage<F::notes>(tenths); });
    } else if (target.attackers[0] != use.user()) {
        target.attackers = {use.user(), target.attackers[0]};
    }
    return dealt;
}

// Gives the damage.
template <class F>
Hp strike(F& fight, const Use& use, const Arriving& at, const effect::Blow& blow) {
    const bool spines = use.skill.contact && fight.state[at.site.target.id].has(Status::pincushion);
    const Hp dealt =
        deal(fight, use, at,
             blow_damage<F::notes>(blow, delivery_of(fight, use, at), draws_at(fight, at.site)));
    if (spines || blow.drain > 0 || blow.recoil > 0 ||
        fight.build(use.user()).bonuses[Bonus::instant_death] > 0)
        after_blow(fight, Use{use}, Arriving{at}, blow, dealt, spines);
    return dealt;
}

template <class F>
F::Number rate_of(F& fight, const Use& use, const Scale& chance) {
    return scaled<F::notes>(
        chance, fight.build(use.user()).member() ? fight.state[use.user()].sheet[Stat::might] : 0,
        "Magical might");
}

template <class F>
Probability<F::notes> odds_of(F& fight, const Use& use, const Arriving& at,
                              const effect::Give& give) {
    constexpr StatusMask kept_off = statuses::hindering | statuses::poisons;
    const Combatant target = fight.battle().combatant(at.site.target.id);
    if (give.unstoppable) return fixed_chance<F::notes>("Nothing resists it", 1);
    if ((bit(give.status) & kept_off) != 0 &&
        target.state.level_of(Status::tension) == full_tension)
        return fixed_chance<F::notes>("Tension 100", 0);
    return landing_chance(rate_of(fight, use, give.chance),
                          taken_of(target, hazard_of(give.status)),
                          at.critical && use.skill.kind == Kind::spell);
}

template <class F>
void give(F& fight, const Use& use, const Arriving& at, const effect::Give& give, FighterId aim) {
    const FighterId id = at.site.target.id;
    const bool ailment = (bit(give.status) & statuses::ailments) != 0;
    const bool resisted = ailment || give.level < 0;
    if (ailment && (fight.state[id].mask & statuses::outranking(give.status)) != 0)
        return fight.note(id, "is already in a worse state");
    if (resisted &&
        !fight.chance(rule::landing, about(at.site, give.status), odds_of(fight, use, at, give)))
        return;
    const auto roll = fight.under_last(resisted);
    if (ailment)
        afflict(fight, id, give.status);
    else if ((bit(give.status) & statuses::tiers) != 0)
        shift_tier(fight, id, give.status, give.level);
    else
        set_status(fight, id, give.status,
                   give.status == Status::whipping_boy ? static_cast<int>(index(aim)) : give.level);
}

template <class F>
void steal(F& fight, const RollSite& site) {
    const FighterId thief = site.actor.id;
    FighterState& victim = fight.state[site.target.id];
    for (std::size_t i = 0; i < 2 && !victim.robbed; ++i) {
        const Drop& drop = fight.build(site.target.id).drops[i];
        if (drop.name.empty()) continue;
        victim.robbed = fight.chance(
            rule::steal, {site.place.at(axis::occurrence(i)), site.actor, site.target, drop.name},
            steal_chance<F::notes>(drop.rate, fight.state[thief].sheet[Stat::deftness],
                                   fight.build(thief).talents[Talent::double_theft]));
        if (!victim.robbed) continue;
        fight.count(Counter::theft, site.actor);
        return fight.emit([&] { return event::Reward{thief, drop.name + " (stolen)", 1}; });
    }
    fight.note(thief, "steals nothing");
}

template <class F>
void make_drops_sure(F& fight, const RollSite& site, const effect::SureDrops& sure) {
    const Build& monster = fight.build(site.target.id);
    for (std::size_t i = 0; i < 2; ++i) {
        const double chance =
            std::min(i == 0 ? sure.common : sure.rare, monster.guards_drops ? 0.5 : 1.0);
        if (chance > 0 && !monster.drops[i].name.empty() &&
            fight.flip(rule::sure_drop,
                       {site.place.at(axis::occurrence(i)), site.actor, site.target,
                        monster.drops[i].name},
                       "The coup", chance))
            fight.state[site.target.id].sure_drops[i] = true;
    }
}

template <class F>
void restore_mp(F& fight, const RollSite& site, const effect::RestoreMp& restore) {
    const FighterState& target = fight.state[site.target.id];
    const float share = restore.least_share < restore.most_share
                            ? fight.real(rule::mp, site, restore.least_share, restore.most_share)
                            : restore.least_share;
    int amount =
        restore.amount + static_cast<int>(static_cast<float>(target.sheet[Stat::mp]) * share);
    if (restore.spread > 0)
        amount = std::max(0, amount + fight.range(rule::mp,
                                                  {site.place.within(axis::occurrence(0)),
                                                   site.actor, site.target},
                                                  -restore.spread, restore.spread - 1));
    if (restore.from_user) {
        amount = std::min(amount, fight.state[site.actor.id].mp);
        fight.add_mp(site.actor.id, -amount);
    }
    fight.add_mp(site.target.id, amount);
}

template <class F>
void drain_mp(F& fight, const RollSite& site, const effect::DrainMp& drain) {
    const int drawn = fight.range(rule::mp, site, drain.least, drain.most);
    const int lost = std::min(fight.state[site.target.id].mp,
                              drawn * fight.build(site.target.id).hazards[Hazard::mp_drain] / 100);
    fight.add_mp(site.target.id, -lost);
    if (drain.keeps) fight.add_mp(site.actor.id, lost);
}

template <class F>
void flee(F& fight, const RollSite& site) {
    constexpr int outclassed = 3;
    State& state = fight.state;
    const Battle battle = fight.battle();
    if (site.actor.side == monster_side) {
        depart(fight, site.actor.id, "flees");
        return check_victory(fight);
    }
    const auto strength = [&](Side side) { // its mean, times the count of both sides
        Hp sum = 0;
        for (const FighterId id : state[side])
            sum += battle.build(id).sheet[Stat::attack] + battle.build(id).sheet[Stat::defence];
        return sum * static_cast<Hp>(state[other(side)].size());
    };
    int deftness = 0;
    for (const FighterId id : state[party_side])
        deftness = std::max(deftness, battle.build(id).sheet[Stat::deftness]);
    state.flights = static_cast<std::uint8_t>(std::min(state.flights + 1, 4));
    const auto fixed = fixed_chance<F::notes>;
    const bool barred = std::ranges::any_of(
        state[monster_side], [&](FighterId id) { return battle.build(id).blocks_flight; });
    auto odds = fight.setup.options.scripted || barred
                    ? fixed("There is no escape from this fight", 0)
                : state.opening == Opening::surprise && state.progress.round == 1
                    ? fixed("The monsters are surprised", 1)
                : std::cmp_equal(battle.count_with(monster_side, statuses::immobile),
                                 state[monster_side].size())
                    ? fixed("No monster can move", 1)
                : strength(party_side) >= outclassed * strength(monster_side)
                    ? fixed("The party is three times as strong", 1)
                    : flee_chance<F::notes>(state.flights, deftness);
    if (fight.chance(rule::flee, site, std::move(odds)))
        state.progress.end(Outcome::fled);
    else
        fight.note(site.actor.id, "cannot get away");
}

// Any effect but a blow. Gives the damage that it dealt. `aim` is whom the skill was aimed at.
template <class F>
[[gnu::noinline]] Hp apply(F fight, const Use& use, const Arriving& at, const Effect& effect,
                           FighterId aim) {
    const RollSite& site = at.site;
    const FighterId id = site.target.id;
    FighterState& target = fight.state[id];
    Hp dealt = 0;
    fight.count_effect();
    std::visit(
        Overloaded{
            [&](const effect::Blow&) {},
            [&](const effect::Damage& e) {
                if (fight.build(id).metal && use.skill.kind == Kind::spell && !e.pierces_metal)
                    return fight.emit([&] { return event::Miss{id, use.user(), "no effect"}; });
                dealt = deal(
                    fight, use, at,
                    fixed_damage<F::notes>(e, delivery_of(fight, use, at), draws_at(fight, site)));
            },
            [&](const effect::Heal& e) {
                fight.mend(
                    id, target.max_hp(), at.author,
                    heal_amount<F::notes>(e, delivery_of(fight, use, at), draws_at(fight, site)));
            },
            [&](const effect::Revive& e) {
                if (target.presence != Presence::defeated ||
                    !fight.flip(rule::revival, site, "The skill", e.chance / 100.0))
                    return fight.note(id, "is not revived");
                const auto roll = fight.under_last();
                revive(fight, id,
                       static_cast<int>(
                           scaled<Notes::off>(e.percent,
                                              fight.state[use.user()].sheet[Stat::mending], "")
                               .value()));
            },
            [&](const effect::Give& e) { give(fight, use, at, e, aim); },
            [&](const effect::Death& e) {
                kill(fight, {site, at.author, at.critical && use.skill.kind == Kind::spell},
                     rate_of(fight, use, e.chance));
            },
            [&](const effect::Cure& e) {
                StatusMask cured = e.ailments;
                for (const Held& held : target.statuses)
                    cured |= e.lowered_tiers && held.level < 0 ? bit(held.status) : 0;
                end_statuses(fight, id, cured, "cured");
            },
            [&](const effect::Tension& e) { raise_tension(fight, site, e); },
            [&](const effect::RestoreMp& e) { restore_mp(fight, site, e); },
            [&](const effect::DrainMp& e) { drain_mp(fight, site, e); },
            [&](const effect::Dispel&) {
                end_statuses(fight, id, statuses::dispelled, "dispelled");
            },
            [&](const effect::Steal&) { steal(fight, site); },
            [&](const effect::SureDrops& e) { make_drops_sure(fight, site, e); },
            [&](const effect::Experience& e) {
                const int most = e.by_level
                                     ? std::clamp(10 + (fight.build(use.user()).level + 11) / 10,
                                                  e.least, e.most)
                                     : e.most;
                fight.state.experience_tenths =
                    static_cast<std::uint8_t>(fight.range(rule::multiplier, site, e.least, most));
            },
            [&](const effect::Sacrifice&) {
                wound(fight, id, use.author, {"All its HP", target.hp, Unit::amount});
            },
            [&](const effect::Flee&) { flee(fight, site); },
            [&](const effect::Call& e) { call_backup(fight, id, e.most); },
            [&](const effect::Fuse& e) { fuse(fight, id, e); },
            [&](const effect::Replace& e) { replace_monsters(fight, e.with); }},
        effect.what);
    return dealt;
}

} // namespace rollscope::dq9
