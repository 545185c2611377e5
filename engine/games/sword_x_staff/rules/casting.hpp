// Casting a Technique: its hits at their own times, then its follow-ups.
#pragma once

#include "engine/games/sword_x_staff/rules/effects.hpp"

namespace rollscope::sxs {

template <class F>
void perform(F& fight, const Skill& skill, DicePlace place, int depth);

template <class F>
[[gnu::noinline, gnu::flatten]] void follow_up(F& fight, const Skill& skill, std::uint64_t landed,
                                               DicePlace place, int depth) {
    for (std::size_t n = 0; n < skill.hits.size() && !fight.over(); ++n) {
        if (!skill.hits[n].follow_up || !(landed >> n & 1U)) continue;
        if (depth == deepest_chain)
            return fight.overflow(skill.owner.fighter, "follow-ups nest more than 4 deep");
        const Skill& next = fight.setup.content[*skill.hits[n].follow_up];
        fight.count_effect();
        fight.emit([&] {
            return event::Trigger{next.owner.fighter, next.key, EntryKind::skill, next.duration};
        });
        const auto scope = fight.under_last();
        perform(fight, next, place.within(next.salt + axis::hit(n)), depth + 1);
    }
}

template <class F>
void perform(F& fight, const Skill& skill, DicePlace place, int depth) {
    const Time start = fight.now();
    Attack attack = attack_with(fight, skill, place, 0);
    std::uint64_t landed = 0;
    std::uint64_t this_hit = 1;
    for (const Hit& hit : skill.hits) {
        fight.wait_until(start + hit.at);
        attack.site.place = attack.site.place.at(axis::hit(0)); // one further along
        if (hit.number == 0)
            run_hit_effects(fight, hit, {.place = attack.site.place, .technique = true});
        if (hit.number == 0 || deal_hit(fight, attack, hit)) landed |= this_hit;
        this_hit <<= 1U;
        if (fight.over()) break;
    }
    fight.wait_until(start + skill.duration);
    if (skill.followed) follow_up(fight, skill, landed, place, depth);
}

// Blind, Energy Burst and their like go with the first damaging Technique that they were there for.
template <class F>
[[gnu::noinline]] void spend_statuses(F& fight, FighterId id, bool is_caster,
                                      std::uint32_t first_new, const Occasion& occasion) {
    const SpentBy spent_by = is_caster ? SpentBy::own_technique : SpentBy::foe_technique;
    end_statuses(fight, id, "spent", occasion, [&](const Status& status, const Held& held) {
        return status.spent_by == spent_by && held.instance < first_new;
    });
}

template <class F>
DicePlace turn_place(F& fight, FighterId id) {
    return fight.origin().at(axis::actor(index(id)) + axis::turn(fight.state[id].turn));
}

template <class F>
void cast(F& fight, FighterId caster, std::size_t slot) {
    const Skill& skill = fight.setup.content[fight.setup[caster].techniques[slot].skill];
    ++fight.state.progress.actions;
    fight.credit(skill.owner.account, &Tally::Credits::uses, 1);
    fight.emit([&] {
        return event::Action{caster, skill.key, skill.duration, ActionKind::cast,
                             skill.damaging ? std::optional{foe_of(caster)} : std::nullopt};
    });
    const auto scope = fight.under_last();
    start_cooldown(fight, caster, slot);

    const std::uint32_t first_new = fight.state.next_instance;
    const DicePlace place = turn_place(fight, caster).within(skill.salt);
    perform(fight, skill, place, 0);
    const Facts facts{.element = skill.element};
    for (const FighterId id : duellists)
        if (fight.state[id].condition.spendable && skill.damaging)
            spend_statuses(fight, id, id == caster, first_new, {place, &facts});
    fire(fight, caster, Moment::technique, {place, &facts});
}

} // namespace rollscope::sxs
