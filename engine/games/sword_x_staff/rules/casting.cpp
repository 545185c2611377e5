// Casting a Technique: its hits at their own times, then its follow-ups.
#include "engine/games/sword_x_staff/rules/grid_rules.hpp"
#include "engine/games/sword_x_staff/rules/hits.hpp"

#include <bitset>

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

using LandedHits = std::bitset<most_hits>;

// Makes each hit at its own time from `start`. Gives those that landed and have a follow-up.
LandedHits make_hits(Fight& fight, Attack& attack, Time start, Reach auto reach) {
    const Coverage* const coverage = reach;
    const Skill& skill = *attack.skill;
    LandedHits landed;
    for (const SkillHit& hit : skill.hits) {
        fight.wait_until(start + hit.at);
        const bool made = coverage ? cover(fight, attack, hit) : make_hit(fight, attack, hit);
        if (made && hit.follow_up) landed.set(&hit - skill.hits.data());
        if (&hit == &skill.hits.back() || !in_play(fight, attack.attacker)) break;
        attack.place = attack.place.at(next_hit);
    }
    fight.wait_until(start + skill.duration);
    return landed;
}

// Hits are followed up once all of the skill's own are made. `place` is that of the whole skill.
void follow_up(Fight& fight, const Attack& attack, LandedHits landed, DicePlace place, int depth) {
    FighterState& caster = attack.attacker;
    for (std::size_t nth = 0; nth < attack.skill->hits.size() && in_play(fight, caster); ++nth) {
        if (!landed[nth]) continue;
        if (depth == deepest_chain)
            return fight.overflow(caster.ref.id, "follow-ups nest more than 4 deep");
        const Skill& skill = *attack.skill->hits[nth].follow_up;
        fight.count_effect();
        fight.emit([&] {
            return event::Trigger{caster.ref.id, skill.key, EntryKind::skill, skill.duration};
        });
        const auto followed = fight.under_last();
        const DicePlace within =
            place.within(fight.setup[attack.account].salt(skill.salt) + axis::hit(nth));
        Attack next{fight, skill, attack.account, caster, attack.target, within.at(next_hit)};
        if (attack.coverage) {
            next.put_on_grid(*attack.coverage, within.at(next_hit));
            next.coverage->hits_taken = {};
        }
        follow_up(fight, next, make_hits(fight, next, fight.now(), next.coverage), within,
                  depth + 1);
    }
}

event::Action shown_cast(const Setup& setup, const FighterState& caster, const Skill& skill,
                         const FighterState& target, const Coverage* coverage) {
    event::Action action{caster.ref.id, skill.key, skill.duration};
    if (skill.damaging) action.target = target.ref.id;
    if (!coverage) return action;
    const Targeting& targeting = coverage->targeting;
    if (targeting.aim.at == AimAt::unit || targeting.aim.at == AimAt::owner)
        if (const FighterState* aimed = coverage->ally ? coverage->ally : &target; aimed != &caster)
            action.target = aimed->ref.id;
    if (setup.map.terrain.contains(coverage->aim)) action.cell = coverage->aim;
    if (targeting.targets != Targets::nobody)
        action.area = targeting.area.cells_on(setup.map.floor, coverage->from, coverage->aim);
    return action;
}

DicePlace place_of_cast(const Fight& fight, const FighterState& caster,
                        const TechniqueSlot& technique) {
    const DicePlace first = turn_place(fight, caster).within(technique.salt);
    const int recasts = fight.state.turn.recasts;
    return recasts == 0 ? first : first.within(axis::occurrence(recasts));
}

bool is_recast(Fight& fight, FighterState& caster, const TechniqueSlot& technique,
               FighterState& target) {
    const Recast& recast = *technique.ability->recast;
    const Occasion cast{place_of_cast(fight, caster, technique), caster, target};
    if (std::cmp_greater_equal(fight.state.turn.recasts, recast.most) || !in_play(fight, caster) ||
        !all_hold(recast.when, seen_from(fight, cast)))
        return false;
    return recast.chance.certain() ||
           fight.chance(
               rule::recast,
               {cast.place, caster.ref, caster.ref, fight.setup.account(technique.account).name},
               Number{"On the card", recast.chance.value, Unit::rate});
}

} // namespace

template <Reach How>
void cast(Fight& fight, FighterState& caster, std::size_t slot, FighterState& target, How reach) {
    Coverage* const coverage = reach;
    const TechniqueSlot& technique = caster.build->techniques[slot];
    const Skill& skill = *technique.skill;
    fight.count_action();
    fight.credit(technique.account, &Tally::Credits::uses, 1);
    fight.emit([&] { return shown_cast(fight.setup, caster, skill, target, coverage); });
    const auto action = fight.under_last();
    start_cooldown(fight, caster, slot);

    const Time start = fight.now();
    const std::uint32_t first_new = fight.state.next_instance;
    const DicePlace place = place_of_cast(fight, caster, technique);
    if (coverage) {
        const Time first_hit = skill.hits.empty() ? skill.duration : skill.hits.front().at;
        make_approach(fight, *coverage, first_hit, {place, caster, target});
        if (!in_play(fight, caster)) return;
    }
    Attack attack{fight, skill, technique.account, caster, target, place.at(next_hit)};
    if (coverage) attack.put_on_grid(*coverage, place.at(next_hit));
    if (const LandedHits landed = make_hits(fight, attack, start, reach); landed.any())
        follow_up(fight, attack, landed, place, 0);

    if (summary_of(caster).spendable || summary_of(target).spendable || coverage ||
        listens(caster, Moment::technique) || fight.setup.awaits(Moment::foe_technique))
        answer_cast(fight, attack, place, first_new);
}

template <Reach How>
void cast_next(Fight& fight, FighterState& actor, FighterState& target, How reach) {
    TurnSoFar& turn = fight.state.turn;
    const std::size_t slot = first_slot(turn.to_cast);
    const TechniqueSlot& technique = actor.build->techniques[slot];
    cast(fight, actor, slot, target, reach);
    turn.has_cast = true;
    if (technique.recasts && actor.ready_at[slot] != never &&
        is_recast(fight, actor, technique, target) &&
        still_castable(fight, actor, turn.to_cast) == turn.to_cast) {
        ++turn.recasts;
        return;
    }
    turn.recasts = 0;
    turn.to_cast = still_castable(fight, actor, without_first(turn.to_cast));
}

template void cast(Fight&, FighterState&, std::size_t, FighterState&, Coverage*);
template void cast(Fight&, FighterState&, std::size_t, FighterState&, std::nullptr_t);
template void cast_next(Fight&, FighterState&, FighterState&, Coverage*);
template void cast_next(Fight&, FighterState&, FighterState&, std::nullptr_t);

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
