#include "engine/games/sword_x_staff/rules/hits.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

bool falls_wide(Fight& fight, const Attack& attack, const SkillHit& hit) {
    if (!hit.may_fall_wide || fight.setup.options.random_hits != RandomHits::cells) return false;
    Number chance{"One cell", 1, Unit::rate};
    chance.divide("Cells in the area", attack.skill->cell_count);
    return !fight.chance(rule::scatter, attack, std::move(chance));
}

// Block is rolled before the critical because a blocked hit cannot be critical.
Landing land(Fight& fight, const Attack& attack) {
    const auto odds = attack.attacker.odds_against<notes>(attack.target);
    if (attack.technique() && fight.chance(rule::blind, attack, odds.blind()))
        return Landing::blinded;
    if (fight.chance(rule::dodge, attack, odds.dodge())) return Landing::dodged;
    if (fight.chance(rule::block, attack, odds.block())) return Landing::blocked;
    return unblocked(fight.chance(rule::critical, attack, odds.critical()));
}

Number damage_of(const Fight& fight, const Attack& attack, const SkillHit& hit, Landing landing,
                 double worth) {
    const Setup& setup = fight.setup;
    const State& state = fight.state;
    const Sheets sheets{attack.attacker.sheet, attack.target.sheet};
    Number damage = attack.cache.damage<notes>(sheets, *attack.skill, hit, landing, setup.governor);
    damage.multiply("Falloff", worth)
        .multiply("Stage",
                  state.stage_cache.damage<notes>(setup.options.stage, state.progress.round))
        .multiply("Statuses and Charms",
                  attack.cache.factor<notes>(sheets, *attack.skill, hit,
                                             summary_of(attack.target).debuff_kinds));
    return damage;
}

bool sets_off_charms(const Attack& attack) {
    return attack.skill->chains && attack.depth < deepest_chain;
}

// The hit's own effects come first, then the attacker's Charms, then the target's.
void answer_hit(Fight& fight, const Attack& attack, const SkillHit& hit, Landing landing,
                const Facts& facts) {
    FighterState& attacker = attack.attacker;
    FighterState& target = attack.target;
    if (!hit.effects.empty())
        run_effects(fight, hit.effects, attack.account, attack.occasion(facts));
    if (listens(attacker, Moment::hit, Moment::critical) && sets_off_charms(attack)) {
        const Occasion dealt = attack.occasion(facts);
        if (dealt.technique) fire(fight, attacker, Moment::hit, dealt);
        if (landing == Landing::critical) fire(fight, attacker, Moment::critical, dealt);
    }
    if (listens(target, Moment::hit_taken, Moment::damage_taken, Moment::block, Moment::absorb) &&
        sets_off_charms(attack)) {
        const Occasion taken = attack.occasion(facts);
        if (taken.technique) fire(fight, target, Moment::hit_taken, taken);
        answer_damage(fight, target, taken);
        if (landing == Landing::blocked) fire(fight, target, Moment::block, taken);
        if (facts.absorbed > 0) fire(fight, target, Moment::absorb, taken);
    }
}

// Gives whether it landed. A blinded or dodged hit counts toward falloff too.
bool deal_hit(Fight& fight, Attack& attack, const SkillHit& hit) {
    const FighterRef& attacker = attack.attacker.ref;
    const FighterRef& target = attack.target.ref;
    fight.emit([&] {
        return event::Hit{attacker.id, target.id, hit.number, attack.skill->damaging_hits,
                          std::string{name_of(attack.element)}};
    });
    const auto on_its_way = fight.under_last();
    const auto miss = [&](std::string_view reason, bool evaded) {
        fight.emit(
            [&] { return event::Miss{target.id, attacker.id, std::string{reason}, evaded}; });
        return false;
    };
    if (falls_wide(fight, attack, hit)) return miss("wide", false);
    const double worth =
        std::exchange(attack.worth, after_falloff(attack.worth, attack.skill->falloff));
    const Landing landing = land(fight, attack);
    if (misses(landing)) return miss(name_of(landing), landing == Landing::dodged);
    wound(fight, attack, landing, damage_of(fight, attack, hit, landing, worth),
          [&](const Facts& facts) { answer_hit(fight, attack, hit, landing, facts); });
    return true;
}

} // namespace

// A hit without damage always lands. Once the target has fallen, only those are left to make.
LandedHits make_hits(Fight& fight, Attack& attack) {
    const Skill& skill = *attack.skill;
    const Time start = fight.now();
    LandedHits landed;
    for (const SkillHit& hit : skill.hits) {
        fight.wait_until(start + hit.at);
        if (!hit.damaging())
            run_effects(fight, hit.effects, attack.account, attack.occasion(no_facts));
        const bool made =
            !hit.damaging() || (attack.target.standing() && deal_hit(fight, attack, hit));
        if (made && hit.follow_up) landed.set(&hit - skill.hits.data());
        if (&hit == &skill.hits.back() || !in_play(fight, attack.attacker)) break;
        attack.place = attack.place.at(next_hit);
    }
    fight.wait_until(start + skill.duration);
    return landed;
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
