// A skill's hits, each from its rolls to the Charms that it sets off.
#pragma once

#include "engine/games/sword_x_staff/rules/wounds.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {

// From the place of one hit of a cast to that of the next.
constexpr Salt next_hit = axis::hit(0);

// A skill as one fighter uses it on one target. Its place is that of the hit at hand.
struct Attack : Blow {
    const DamageCache& cache;
    double worth = 1; // what falloff has left of a hit

    Attack(const Fight& fight, const Skill& used, Account from, FighterState& by, FighterState& on,
           DicePlace first_hit)
        : Blow{by, on, from, used.element, site_between(first_hit, by, on).place, 0, &used},
          cache(fight.setup[from].against[on.build->number]) {}

    // There its target may be just the nearest enemy, who must not move its draws.
    void put_on_grid(Coverage& of_cast, DicePlace own) {
        coverage = &of_cast;
        place = own;
    }

    operator RollSite() const { return {place, attacker.ref, target.ref}; }
};

// One hit on the attack's own target. Gives whether it landed.
bool make_hit(Fight& fight, Attack& attack, const SkillHit& hit);

// The same for a hit that deals damage, on a target that stands.
bool deal_hit(Fight& fight, Attack& attack, const SkillHit& hit);

// answers.cpp
void answer_hit(Fight& fight, const Attack& attack, const SkillHit& hit, Landing landing,
                const Loss& loss);
void answer_cast(Fight& fight, const Attack& attack, DicePlace place, std::uint32_t first_new);

// Whether the hit's own conditions hold.
inline bool is_due(const Fight& fight, const Attack& attack, const SkillHit& hit) {
    return hit.when.empty() ||
           all_hold(hit.when, seen_from(fight, attack.occasion(attack.facts({}))));
}

// coverage.cpp: one hit of a cast on the grid, on all whom it reaches. Gives whether it landed.
bool cover(Fight& fight, const Attack& cast, const SkillHit& hit);

// A hit's damage between two sheets. `stage` is the stage's scale for its target.
inline Number damage_between(const Fight& fight, const Sheets& sheets, const Attack& attack,
                             const SkillHit& hit, Landing landing, double worth, Number stage) {
    Number damage =
        attack.cache.damage<notes>(sheets, *attack.skill, hit, landing, fight.setup.governor);
    damage.multiply("Falloff", worth)
        .multiply("Stage", std::move(stage))
        .multiply("Statuses and Charms",
                  attack.cache.factor<notes>(sheets, *attack.skill, hit,
                                             summary_of(attack.target).debuff_kinds));
    return damage;
}

inline Number stage_on_characters(const Fight& fight) {
    return fight.state.stage_cache.damage<notes>(fight.setup.options.stage,
                                                 fight.state.progress.round);
}

// situational_damage.cpp: the same, with all that depends on more than the two sheets. It ends the
// statuses that this uses up.
Number situational_damage(Fight& fight, const Attack& attack, const SkillHit& hit, Landing landing,
                          double worth);

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
