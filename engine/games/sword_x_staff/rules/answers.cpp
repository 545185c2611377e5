// What a hit and a cast set off, and in which order.
#include "engine/games/sword_x_staff/rules/grid_rules.hpp"
#include "engine/games/sword_x_staff/rules/hits.hpp"
#include "engine/games/sword_x_staff/rules/statuses.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

// Blind, Energy Burst and their like go with the first damaging Technique that they were there for.
void spend_statuses(Fight& fight, const Occasion& cast) {
    FighterList parties;
    if (cast.facts.coverage)
        parties = cast.facts.coverage->touched;
    else
        parties.push_back(cast.target.ref.id);
    if (!std::ranges::contains(parties, cast.actor.ref.id))
        parties.insert_sorted(cast.actor.ref.id, std::identity{});
    for (const FighterId id : parties) {
        if (!summary_of(fight.state[id]).spendable) continue;
        const SpentBy spent_by =
            id == cast.actor.ref.id ? SpentBy::own_technique : SpentBy::foe_technique;
        end_statuses(fight, fight.state[id], "spent", cast, [&](const ActiveStatus& held) {
            return held.status->spent_by == spent_by && held.instance < cast.facts.first_new;
        });
    }
}

} // namespace

// The hit's own effects come first, then the attacker's Charms, then the target's.
void answer_hit(Fight& fight, const Attack& attack, const SkillHit& hit, Landing landing,
                const Loss& loss) {
    FighterState& attacker = attack.attacker;
    FighterState& target = attack.target;
    Facts facts = attack.facts(loss);
    facts.blocked = landing == Landing::blocked;
    facts.first_new = fight.state.next_instance;
    const Occasion struck = attack.occasion(facts);
    run_effects(fight, hit.effects, attack.account, struck);
    if (attack.skill->chains && attack.depth < deepest_chain) {
        const auto answer = [&](FighterState& holder, Moment moment, bool happened) {
            if (listens(holder, moment) && happened) fire(fight, holder, moment, struck);
        };
        answer(attacker, Moment::hit, struck.technique);
        answer(attacker, Moment::critical, landing == Landing::critical);
        if (!summary_of(target).answers_hits) return;
        answer(target, Moment::hit_taken, struck.technique);
        answer_damage(fight, target, struck);
        answer(target, Moment::block, facts.blocked);
        answer(target, Moment::absorb, facts.absorbed > 0);
    }
    if (target.build->fantomon.adult && (struck.technique || fight.setup.options.any_hit_fills))
        fill_gauge(fight, target, gauge_per_hit, struck);
}

// `first_new` is the number that the first status given during the cast would have.
void answer_cast(Fight& fight, const Attack& attack, DicePlace place, std::uint32_t first_new) {
    FighterState& caster = attack.attacker;
    const Facts facts{.element = attack.skill->element,
                      .first_new = first_new,
                      .skill = attack.skill,
                      .coverage = attack.coverage};
    Occasion cast{place, caster, attack.target, facts};
    if (attack.coverage) cast.ally = attack.coverage->ally;
    if (attack.skill->damaging) spend_statuses(fight, cast);
    fire(fight, caster, Moment::technique, cast);
    if (fight.setup.awaits(Moment::foe_technique) && caster.standing())
        tell_side(fight, other(caster.ref.side), Moment::foe_technique,
                  {place, caster, caster, facts});
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
