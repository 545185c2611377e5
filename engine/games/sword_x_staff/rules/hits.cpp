#include "engine/games/sword_x_staff/rules/hits.hpp"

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

// Most hits set nothing off.
bool may_be_answered(const Attack& attack, const SkillHit& hit) {
    return !hit.effects.empty() || summary_of(attack.target).answers_hits ||
           (listens(attack.attacker, Moment::hit, Moment::critical) && attack.skill->chains);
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
              if (may_be_answered(attack, hit)) answer_hit(fight, attack, hit, landing, loss);
          });
    return true;
}

// A hit without damage always lands. Once the target has fallen, only those are left to make.
bool make_hit(Fight& fight, Attack& attack, const SkillHit& hit) {
    if (hit.situational && !is_due(fight, attack, hit)) return false;
    if (hit.damaging()) return attack.target.standing() && deal_hit(fight, attack, hit);
    run_effects(fight, hit.effects, attack.account, attack.occasion(no_facts));
    return true;
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
