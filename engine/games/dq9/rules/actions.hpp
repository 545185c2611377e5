// Using a skill: its cost, its targets, and all that can turn it aside on the way to each.
#pragma once

#include "engine/games/dq9/rules/effects.hpp"

namespace rollscope::dq9 {

constexpr Salt answer_salt{"answer"};
constexpr Salt echo_salt{"echo"};
constexpr Salt own_salt{"own"};

constexpr StatusMask answering = bit(Status::bounce) | bit(Status::reverse_cycle) |
                                 bit(Status::rough_n_tumble) | bit(Status::counter_wait) |
                                 bit(Status::back_atcha);

inline DicePlace place_of(const Use& use, FighterId aim, int hit) {
    return use.place.within(axis::hit(hit) + axis::target(index(aim)));
}

template <class F>
Hp deliver(F& fight, const Use& use, FighterId aim, int hit, int rank);

template <class F>
bool roll_critical(F& fight, const Use& use, const RollSite& site) {
    const Build& build = fight.build(use.user());
    if (!build.member() || use.skill.critical_share == 0) return false;
    const bool doubled =
        build.talents[Talent::desperate_criticals] && fight.state[use.user()].under(25);
    const auto derive = [&] {
        return critical_chance<F::notes>(build, use.skill, use.hits, doubled);
    };
    if (doubled || use.hits > use.skill.least_hits) [[unlikely]]
        return fight.chance(rule::critical, site, derive());
    return fight.chance(rule::critical, site, use.usual_critical, derive);
}

// Of anything but a blow. A monster's spell can be critical only once the party has sent it back.
template <class F>
bool is_critical(F& fight, const Use& use, const Arriving& at) {
    if (at.sent_back && use.skill.kind == Kind::spell && !fight.build(use.user()).member()) {
        const RollSite senders = fight.site(at.site.place, at.author.fighter, at.site.target.id);
        return fight.chance(rule::critical, senders,
                            critical_chance<F::notes>(0, 0, use.skill.critical_share, 1, false));
    }
    return use.critical ? *use.critical : roll_critical(fight, use, at.site);
}

// Whoever takes the skill in the target's place.
inline FighterId protector_of(const Battle& battle, FighterId target) {
    for (const FighterId id : battle.allies(target)) {
        const FighterState& ally = battle.state[id];
        if (id == target || (ally.mask & statuses::protecting) == 0) continue;
        if (ally.has(Status::forbearance) ||
            (ally.has(Status::selflessness) && battle.state[target].at_most(25)) ||
            (ally.has(Status::whipping_boy) &&
             std::cmp_equal(ally.level_of(Status::whipping_boy), index(target))))
            return id;
    }
    return target;
}

template <class F>
void counter(F& fight, const RollSite& site) {
    const FighterId id = site.target.id;
    const Known& attack = fight.build(id).skills.front();
    fight.emit([&] { return event::Miss{id, site.actor.id, "countered", true}; });
    fight.emit([&] { return event::Trigger{id, attack.skill.key, EntryKind::skill}; });
    const auto trigger = fight.under_last();
    deliver(fight,
            {.skill = attack.skill,
             .usual_critical = attack.critical,
             .author = {id, attack.account},
             .place = site.place.within(answer_salt),
             .answer = true},
            site.actor.id, 0, 0);
}

// Gear, then Counter Wait, then Back Atcha. Gives whom the skill goes on to, if anyone.
template <class F>
[[gnu::noinline]] std::optional<FighterId> answer(F fight, const Use& use, const RollSite& site) {
    const FighterId id = site.target.id;
    const auto& [build, target] = fight.battle().combatant(id);
    const auto gear_reflects = [&](Bonus which) {
        return build.bonuses[which] > 0 && fight.flip(rule::reflection, site, "Gear",
                                                      std::min(1.0, build.bonuses[which] / 100.0));
    };
    if (use.skill.reflectable) {
        const bool spell = use.skill.kind == Kind::spell;
        if (target.has(spell ? Status::bounce : Status::reverse_cycle) ||
            (spell && gear_reflects(Bonus::spell_reflection)))
            return use.user();
    }
    if (!use.skill.counterable) return id;
    if (gear_reflects(Bonus::blow_reflection)) return use.user();
    bool counters = target.has(Status::counter_wait);
    if (!counters && target.has(Status::back_atcha))
        return fight.pick_among(site, fight.battle().foes(id));
    if (!counters && target.has(Status::rough_n_tumble) && !target.helpless()) {
        constexpr std::array weights{50.0, 25.0, 25.0};
        const std::size_t outcome = fight.pick(rule::tumble, site, weights, [](std::size_t i) {
            return names("dodges", "counters", "is hit")[i];
        });
        if (outcome == 0) fight.emit([&] { return event::Miss{id, use.user(), "dodged", true}; });
        if (outcome == 0) return std::nullopt;
        counters = outcome == 1;
    }
    if (!counters) return id;
    counter(fight, site);
    return std::nullopt;
}

template <class F>
void miss(F& fight, const RollSite& site, const char* reason, bool evaded = false) {
    fight.emit([&] { return event::Miss{site.target.id, site.actor.id, reason, evaded}; });
}

// Evasion and then block, where the skill allows them. The helpless do neither.
template <class F>
bool avoids(F& fight, const Skill& skill, const RollSite& site, bool brutal) {
    const auto& [build, target] = fight.battle().combatant(site.target.id);
    if (target.helpless()) return false;
    const bool low = build.talents[Talent::desperate_evasion] && target.under(8);
    const bool dodged =
        skill.dodgeable && fight.chance(rule::dodge, site, build.dodge[low ? 1 : 0],
                                        [&] { return evasion_chance<F::notes>(build, low); });
    const bool blocked = !dodged && skill.blockable &&
                         fight.chance(rule::block, site, build.block[brutal ? 1 : 0],
                                      [&] { return block_chance<F::notes>(build, brutal); });
    if (dodged || blocked) miss(fight, site, dodged ? "dodged" : "blocked", dodged);
    return dodged || blocked;
}

// The critical, then evasion, block and dazzle. False if the blow comes to nothing.
template <class F>
bool lands(F& fight, const Use& use, const effect::Blow& blow, Arriving& at) {
    const RollSite& site = at.site;
    if (blow.style == Style::all_or_nothing && !fight.flip(rule::gamble, site, "A coin", 0.5)) {
        miss(fight, site, "missed");
        return false;
    }
    const bool brutal = blow.style == Style::monster_critical || blow.style == Style::desperate;
    if (blow.style == Style::all_or_nothing || blow.style == Style::sure_critical ||
        blow.style == Style::monster_critical)
        at.critical = true;
    else if (!brutal)
        at.critical = use.critical ? *use.critical : roll_critical(fight, use, site);
    if (avoids(fight, use.skill, site, brutal)) return false;

    const bool dazzled = use.skill.kind < Kind::coup &&
                         fight.state[use.user()].has(Status::dazzle) &&
                         fight.flip(rule::dazzle, site, "Five in eight", 0.625);
    if (dazzled) miss(fight, site, "missed");
    return !dazzled;
}

// Gives the damage dealt. What is dodged or blocked loses its side effects too.
template <class F>
Hp take_effect(F& fight, const Use& use, Arriving at, FighterId aim) {
    const FighterId id = at.site.target.id;
    const Skill& skill = use.skill;
    if ((fight.state[id].mask & statuses::unharmed) != 0 && skill.hostile() &&
        !skill.find<effect::Dispel>()) {
        miss(fight, at.site, "unharmed");
        return 0;
    }
    const DicePlace place = at.site.place;
    if (!skill.physical) {
        at.critical = is_critical(fight, use, at);
        if (skill.hostile() && avoids(fight, skill, at.site, false)) return 0;
    }
    Hp dealt = 0;
    for (const Effect& effect : skill.effects) {
        if (fight.over() || (!fight.state[id].standing() && !effect.as<effect::Revive>())) break;
        at.site.place = place.at(effect.salt);
        const auto* give = effect.as<effect::Give>();
        if (const auto* blow = effect.as<effect::Blow>()) {
            if (!lands(fight, use, *blow, at)) break;
            dealt += strike(fight, use, at, *blow);
        } else if (!give || !give->needs_damage || dealt > 0) {
            dealt += apply(fight, use, at, effect, aim);
        }
    }
    return dealt;
}

template <class F>
[[gnu::noinline]] void send_on(F fight, const Use& use, const RollSite& first, FighterId next,
                               int hit) {
    const FighterId sender = first.target.id;
    fight.emit([&] {
        return event::Miss{sender, use.user(), next == use.user() ? "sent back" : "turned aside",
                           true};
    });
    fight.emit([&] { return event::Hit{use.user(), next, hit + 1, use.hits}; });
    const auto second = fight.under_last();
    take_effect(fight, use,
                {.site = fight.site(first.place.within(answer_salt), use.user(), next),
                 .author = {sender, fight.build(sender).passives},
                 .sent_back = true},
                next);
}

// One hit on one target. Gives the damage that the target itself took.
template <class F>
Hp deliver(F& fight, const Use& use, FighterId aim, int hit, int rank) {
    const Skill& skill = use.skill;
    const FighterId id = skill.harms ? protector_of(fight.battle(), aim) : aim;
    const RollSite site = fight.site(place_of(use, aim, hit), use.user(), id);
    if (id != aim) fight.note(id, "steps in");
    if (skill.hostile())
        fight.emit([&] {
            return event::Hit{
                use.user(), id, hit + 1, use.hits,
                std::string{skill.element == Element::none ? "" : name_of(skill.element)}};
        });
    const auto cause = fight.under_last(skill.hostile());

    if (skill.hostile() && !use.answer &&
        ((fight.state[id].mask & answering) != 0 || fight.build(id).reflects)) {
        const auto next = answer(fight, use, site);
        if (next && next != id) send_on(fight, use, site, *next, hit);
        if (next != id) return 0;
    }
    return take_effect(fight, use, {site, use.author, false, rank}, aim);
}

// Gives the damage dealt.
template <class F>
Hp reach_several(F& fight, const Use& use, FighterId aim, int hit) {
    Hp dealt = 0;
    int rank = 0;
    for (const FighterId id : fight.battle().reached(use.user(), use.skill, aim))
        if (!fight.over() && fight.state[use.user()].standing() && fight.state[id].standing())
            dealt += deliver(fight, use, id, hit, rank++);
    return dealt;
}

// Gives the damage dealt.
template <class F>
[[gnu::noinline, gnu::flatten]] Hp reach_repeatedly(F fight, Use use, FighterId aim) {
    const Reach reach = use.skill.reach;
    const bool several = reach == Reach::group || reach == Reach::all || reach == Reach::party;
    const auto own = [&](DicePlace place) { return fight.site(place, use.user(), use.user()); };
    if (several) use.critical = roll_critical(fight, use, own(use.place));
    Hp dealt = 0;
    for (int hit = 0; hit < use.hits && !fight.over() && fight.state[use.user()].standing();
         ++hit) {
        if (hit > 0) fight.wait(pause::between_hits);
        if (reach == Reach::random)
            aim = fight.pick_among(own(use.place.at(axis::hit(hit))),
                                   fight.battle().exposed_to(use.user()));
        if (several)
            dealt += reach_several(fight, use, aim, hit);
        else if (fight.state[aim].standing() || reach == Reach::fallen)
            dealt += deliver(fight, use, aim, hit, 0);
    }
    return dealt;
}

template <class F>
Hp reach_targets(F& fight, const Use& use, FighterId aim) {
    // A confused fighter strikes one ally, however far its weapon reaches.
    const bool betrays =
        use.skill.hostile() && fight.state[aim].side == fight.state[use.user()].side;
    if (use.skill.reach == Reach::one ? use.hits == 1 : betrays) [[likely]]
        return deliver(fight, use, aim, 0, 0);
    return reach_repeatedly(fight, use, aim);
}

// The target of a command, or who takes its place if it has fallen since.
inline FighterId aim_of(const Battle& battle, FighterId user, const Skill& skill,
                        FighterId wanted) {
    if (battle.state[wanted].standing() || skill.reach == Reach::fallen) return wanted;
    if (!skill.hostile()) return skill.others_only ? wanted : user;
    for (const FighterId foe : battle.foes(user))
        if (battle.state[foe].group == battle.state[wanted].group) return foe;
    return battle.foes(user)[0];
}

// False if it cannot be paid for after all.
template <class F>
bool pay(F& fight, Use& use, Slot slot) {
    const FighterId id = use.user();
    FighterState& user = fight.state[id];
    const Skill& skill = use.skill;
    const bool fizzles = skill.kind == Kind::spell && user.has(Status::fizzle);
    if (fizzles || fight.battle().obstacle_to(id, slot) != Obstacle::none) {
        fight.emit([&] {
            return event::Miss{id, id,
                               fizzles
                                   ? "the spell fizzles"
                                   : std::string{name_of(fight.battle().obstacle_to(id, slot))}};
        });
        return false;
    }
    use.mp_spent = skill.spends_all_mp ? user.mp : skill.mp;
    if (!user.has(Status::zero_zone)) fight.add_mp(id, -use.mp_spent);
    if (const auto pocket = fight.build(id).skills[slot].pocket) --user.pockets[*pocket];
    if (skill.kind == Kind::coup) end_status(fight, id, Status::glow, "spent");
    if (skill.kind == Kind::co_op)
        for (const FighterId member : fight.state[party_side]) {
            if (member != id)
                fight.emit([&] {
                    return event::Trigger{member, skill.key, EntryKind::skill,
                                          pause::until_effect + pause::after_effect};
                });
            end_statuses(fight, member, bit(Status::glow), "spent");
        }
    const bool boosted = skill.harms || (skill.heals && user.side == party_side);
    if (user.has(Status::tension) && boosted && skill.kind != Kind::item) {
        use.tension = user.level_of(Status::tension);
        end_status(fight, id, Status::tension, "spent");
    }
    return true;
}

template <class F>
[[gnu::noinline]] void cast_again(F fight, Use use, FighterId aim) {
    fight.emit([&] { return event::Trigger{use.user(), use.skill.key, EntryKind::skill}; });
    const auto trigger = fight.under_last();
    use.place = use.place.within(echo_salt);
    reach_repeatedly(fight, use, aim_of(fight.battle(), use.user(), use.skill, aim));
}

template <class F>
void perform(F& fight, const RollSite& turn, Slot slot, FighterId wanted) {
    const FighterId id = turn.actor.id;
    const Known& known = fight.build(id).skills[slot];
    const Skill& skill = known.skill;
    const FighterId aim = aim_of(fight.battle(), id, skill, wanted);
    Use use{skill,
            known.critical,
            {id, known.account},
            turn.place.within(skill.salt),
            skill.least_hits};
    if (skill.most_hits > skill.least_hits)
        use.hits = fight.range(rule::hits, {use.place, turn.actor, turn.actor}, skill.least_hits,
                               skill.most_hits);
    fight.credit(known.account, &Tally::Credits::uses, 1);
    fight.emit([&] {
        const bool single =
            skill.reach == Reach::one || skill.reach == Reach::ally || skill.reach == Reach::fallen;
        return event::Action{id, skill.key,
                             pause::until_effect + (use.hits - 1) * pause::between_hits +
                                 pause::after_effect,
                             ActionKind::cast, single ? std::optional{aim} : std::nullopt};
    });
    const auto action = fight.under_last();
    const bool paid = pay(fight, use, slot);
    fight.wait(pause::until_effect);
    const auto going = [&] { return paid && !fight.over() && fight.state[id].standing(); };
    const Hp dealt = paid && !skill.effects.empty() ? reach_targets(fight, use, aim) : 0;
    if (skill.kind == Kind::spell && fight.state[id].has(Status::twocus_pocus) && skill.hostile() &&
        going())
        cast_again(fight, use, aim);
    for (const Effect& effect : skill.own_effects)
        if (going() || (paid && effect.as<effect::Sacrifice>() && fight.state[id].standing()))
            apply(fight, Use{use},
                  {fight.site(use.place.within(own_salt + effect.salt), id, id), use.author},
                  effect, aim);

    Combo& combo = fight.state.combo;
    const Side side = turn.actor.side;
    combo = {side, skill.salt, aim,
             skill.chains && dealt > 0 ? combo.before(side, skill, aim) + 1 : 0};
    fight.wait(pause::after_effect);
}

} // namespace rollscope::dq9
