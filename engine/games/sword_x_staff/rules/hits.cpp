#include "engine/games/sword_x_staff/rules/hits.hpp"

#include "engine/games/sword_x_staff/rules/grid_rules.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

// Block is rolled before the critical because a blocked hit cannot be critical.
Landing land(Fight& fight, const Attack& attack) {
    const auto odds = attack.attacker.odds_against<notes>(attack.target);
    if (attack.technique() && fight.chance(rule::blind, attack, odds.blind()))
        return Landing::blinded;
    if (fight.chance(rule::dodge, attack, odds.dodge())) return Landing::dodged;
    if (fight.chance(rule::block, attack, odds.block())) return Landing::blocked;
    return unblocked(fight.chance(rule::critical, attack, odds.critical()));
}

Number damage_of(Fight& fight, const Attack& attack, const SkillHit& hit, Landing landing,
                 double worth) {
    if (hit.situational || summary_of(attack.attacker).situational ||
        summary_of(attack.target).situational)
        return situational_damage(fight, attack, hit, landing, worth);
    return damage_between(fight, {attack.attacker.sheet, attack.target.sheet}, attack, hit, landing,
                          worth, stage_on_characters(fight));
}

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
        if (struck.technique) fire(fight, attacker, Moment::hit, struck);
        if (landing == Landing::critical) fire(fight, attacker, Moment::critical, struck);
        if (struck.technique) fire(fight, target, Moment::hit_taken, struck);
        answer_damage(fight, target, struck);
        if (facts.blocked) fire(fight, target, Moment::block, struck);
        if (facts.absorbed > 0) fire(fight, target, Moment::absorb, struck);
    }
    if (target.build->fantomon.adult) fill_gauge(fight, target, gauge_per_hit, struck);
}

// A hit without damage always lands. Once the target has fallen, only those are left to make.
bool make_hit(Fight& fight, Attack& attack, const SkillHit& hit) {
    if (!is_due(fight, attack, hit)) return false;
    if (hit.damaging()) return attack.target.standing() && deal_hit(fight, attack, hit);
    run_effects(fight, hit.effects, attack.account, attack.occasion(no_facts));
    return true;
}

} // namespace

// A blinded or dodged hit counts toward falloff too.
bool deal_hit(Fight& fight, Attack& attack, const SkillHit& hit) {
    const FighterRef& attacker = attack.attacker.ref;
    const FighterRef& target = attack.target.ref;
    fight.emit([&] {
        return event::Hit{attacker.id, target.id, hit.number, attack.skill->damaging_hits,
                          std::string{name_of(attack.element)}};
    });
    const auto on_its_way = fight.under_last();
    const double worth =
        std::exchange(attack.worth, after_falloff(attack.worth, attack.skill->falloff));
    const Landing landing = land(fight, attack);
    if (misses(landing)) {
        fight.emit([&] {
            return event::Miss{target.id, attacker.id, std::string{name_of(landing)},
                               landing == Landing::dodged};
        });
        return false;
    }
    wound(fight, attack, landing, damage_of(fight, attack, hit, landing, worth),
          [&](const Loss& loss) {
              if (!hit.effects.empty() || listens(attack.attacker, Moment::hit, Moment::critical) ||
                  summary_of(attack.target).answers_hits)
                  answer_hit(fight, attack, hit, landing, loss);
          });
    return true;
}

LandedHits make_hits(Fight& fight, Attack& attack, Time start) {
    const Skill& skill = *attack.skill;
    LandedHits landed;
    for (const SkillHit& hit : skill.hits) {
        fight.wait_until(start + hit.at);
        const bool made =
            attack.coverage ? cover(fight, attack, hit) : make_hit(fight, attack, hit);
        if (made && hit.follow_up) landed.set(&hit - skill.hits.data());
        if (&hit == &skill.hits.back() || !in_play(fight, attack.attacker)) break;
        attack.place = attack.place.at(next_hit);
    }
    fight.wait_until(start + skill.duration);
    return landed;
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
