// Casting a Technique: its hits at their own times, then its follow-ups.
#include "engine/games/sword_x_staff/rules/hits.hpp"
#include "engine/games/sword_x_staff/rules/statuses.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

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
        follow_up(fight, next, make_hits(fight, next), within, depth + 1);
    }
}

// Blind, Energy Burst and their like go with the first damaging Technique that they were there for.
void spend_statuses(Fight& fight, std::uint32_t first_new, const Occasion& cast) {
    const auto [first, second] = std::minmax(cast.actor.ref.id, cast.target.ref.id);
    for (const FighterId id : {first, second}) {
        const SpentBy spent_by =
            id == cast.actor.ref.id ? SpentBy::own_technique : SpentBy::foe_technique;
        end_statuses(fight, fight.state[id], "spent", cast, [&](const ActiveStatus& held) {
            return held.status->spent_by == spent_by && held.instance < first_new;
        });
    }
}

// `first_new` is the number that the first status given during the cast would have.
void answer_cast(Fight& fight, const Attack& attack, DicePlace place, std::uint32_t first_new) {
    const Facts facts{.element = attack.skill->element};
    const Occasion cast{place, attack.attacker, attack.target, facts};
    if (attack.skill->damaging) spend_statuses(fight, first_new, cast);
    fire(fight, attack.attacker, Moment::technique, cast);
}

} // namespace

void cast(Fight& fight, FighterState& caster, std::size_t slot, FighterState& target) {
    const TechniqueSlot& technique = caster.build->techniques[slot];
    const Skill& skill = *technique.skill;
    fight.count_action();
    fight.credit(technique.account, &Tally::Credits::uses, 1);
    fight.emit([&] {
        return event::Action{caster.ref.id, skill.key, skill.duration, ActionKind::cast,
                             skill.damaging ? std::optional{target.ref.id} : std::nullopt};
    });
    const auto action = fight.under_last();
    start_cooldown(fight, caster, slot);

    const std::uint32_t first_new = fight.state.next_instance;
    const DicePlace place = turn_place(fight, caster).within(technique.salt);
    Attack attack{fight, skill, technique.account, caster, target, place.at(next_hit)};
    if (const LandedHits landed = make_hits(fight, attack); landed.any())
        follow_up(fight, attack, landed, place, 0);

    if (summary_of(caster).spendable || summary_of(target).spendable ||
        listens(caster, Moment::technique))
        answer_cast(fight, attack, place, first_new);
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
