// What each kind of effect does.
#pragma once

#include "engine/core/figures.hpp"
#include "engine/games/sword_x_staff/rules/cooldowns.hpp"
#include "engine/games/sword_x_staff/rules/hits.hpp"

namespace rollscope::sxs {

template <class F>
void run(F& fight, const effect::Apply& apply, Owner, const Occasion& occasion) {
    apply_status(fight, apply, occasion);
}

template <class F>
[[gnu::noinline]] void run(F& fight, const effect::Remove& remove, Owner owner,
                           const Occasion& occasion) {
    const Salt key = fight.setup.content[remove.status].salt;
    end_statuses(fight, resolve(remove.on, owner), "spent", occasion,
                 [&](const Status& status, const Held&) { return status.salt == key; });
}

template <class F>
[[gnu::noinline]] void run(F& fight, const effect::Dispel& dispel, Owner owner,
                           const Occasion& occasion) {
    const auto wanted = [&](const Status& status, const Held&) {
        return status.dispellable &&
               (dispel.buffs ? status.kind == StatusKind::buff : harmful(status.kind));
    };
    end_statuses(fight, resolve(dispel.on, owner), "dispelled", occasion, wanted, dispel.count);
}

template <class F>
[[gnu::noinline]] void run(F& fight, const effect::Heal& healing, Owner owner,
                           const Occasion& occasion) {
    heal(fight, healing.aid, owner, occasion);
    const auto scope = fight.under_last();
    if (occasion.technique) fire(fight, owner.fighter, Moment::technique_heal, occasion);
}

template <class F>
[[gnu::noinline, gnu::flatten]] void run(F& fight, const effect::Strike& strike, Owner owner,
                                         const Occasion& occasion) {
    const Skill& skill = fight.setup.content[strike.skill];
    Attack attack = attack_with(fight, skill, occasion.place, occasion.depth);
    if (skill.falloff_steps > 0) {
        std::uint8_t& repeats = fight.state[owner.fighter].repeats;
        for (int step = 0; step < std::min<int>(repeats, skill.falloff_steps); ++step)
            attack.worth = after_falloff(attack.worth, skill.falloff);
        if (std::cmp_less(repeats, skill.falloff_steps)) ++repeats;
    }
    deal_hit(fight, attack, skill.hits.front());
}

template <class F>
[[gnu::noinline]] void run(F& fight, const effect::Tick& tick, Owner owner,
                           const Occasion& occasion) {
    const FighterId foe = foe_of(owner.fighter);
    for (int time = 0; time < tick.times; ++time)
        for_each_held(fight, foe, [&](const Held& held) {
            if (fight.setup.content[held.status].family == tick.family)
                ask_status(fight, foe, held, Moment::turn_start,
                           occasion.within(axis::occurrence(time)));
        });
}

template <class F>
[[gnu::noinline]] void run(F& fight, const effect::Reflect& reflect, Owner owner,
                           const Occasion& occasion) {
    typename F::Number amount{"Absorbed", occasion.facts->absorbed, Unit::amount};
    amount.multiply("Reflected share", reflect.share);
    wound(fight, {owner, reflect.element}, nullptr, std::move(amount), occasion,
          [](const Facts&) {});
}

template <class F>
[[gnu::noinline]] void run(F& fight, const effect::Pay& pay, Owner owner,
                           const Occasion& occasion) {
    const Hp hp = fight.state[owner.fighter].hp;
    typename F::Number price{"HP", hp, Unit::amount};
    price.multiply("Share paid", pay.share);
    const Facts paid{.damage = settle(price), .hp_before = hp};
    lose_hp(fight, fight.state[owner.fighter], {owner}, price);
    const auto scope = fight.under_last();
    answer_loss(fight, owner.fighter, {occasion.place, &paid, occasion.depth});
}

template <class F>
[[gnu::noinline]] void run(F& fight, const effect::Delay& delay, Owner owner,
                           const Occasion& occasion) {
    const FighterId foe = foe_of(owner.fighter);
    if (!fight.chance(rule::delay, fight.site(occasion.place, owner.fighter, foe),
                      typename F::Number{"On the card", delay.chance.value, Unit::rate}))
        return;
    const auto scope = fight.under_last();
    const double by = delay.share * interval_of(fight, foe);
    fight.state[foe].clock += by;
    fight.emit(
        [&] { return event::Note{foe, "is delayed by " + decimal(by, 1) + " on the clock"}; });
}

template <class F>
void run(F& fight, const effect::Hasten& hasten, Owner owner, const Occasion&) {
    cool_down(fight, owner.fighter, hasten.turns);
}

template <class F>
[[gnu::noinline]] void run(F& fight, const effect::Perish&, Owner owner, const Occasion&) {
    typename F::Number all{"All its HP", fight.state[owner.fighter].hp, Unit::amount};
    lose_hp(fight, fight.state[owner.fighter], {owner}, all);
    const auto scope = fight.under_last();
    defeat(fight, owner.fighter);
}

template <class F>
void run_effects(F& fight, std::span<const Effect> effects, const Occasion& occasion) {
    for (const Effect& effect : effects) {
        if (fight.over()) return;
        fight.count_effect();
        const Occasion own = occasion.at(effect.salt);
        // Most effects apply a status, and a visit would keep that from being inlined.
        if (const auto* apply = std::get_if<effect::Apply>(&effect.what))
            apply_status(fight, *apply, own);
        else
            std::visit([&](const auto& what) { run(fight, what, effect.owner, own); }, effect.what);
    }
}

} // namespace rollscope::sxs
