// What each kind of effect does.
#pragma once

#include "engine/base/figures.hpp"
#include "engine/games/sword_x_staff/rules/cooldowns.hpp"
#include "engine/games/sword_x_staff/rules/hits.hpp"

namespace rollscope::sxs {

constexpr double most_delay_in_a_turn = 0.8;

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
    const FighterId holder = resolve(dispel.on, owner);
    const auto wanted = [&](const Status& status, const Held&) {
        return status.dispellable &&
               (dispel.buffs ? status.kind == StatusKind::buff : harmful(status.kind));
    };
    for (int left = dispel.count; left > 0 && !fight.over(); --left) {
        FixedList<Held, status_capacity> exposed;
        for (const Held& held : fight.state[holder].statuses)
            if (wanted(fight.setup.content[held.status], held)) exposed.push_back(held);
        if (std::cmp_less_equal(exposed.size(), left))
            return end_statuses(fight, holder, "dispelled", occasion, wanted);

        std::array<double, status_capacity> weights;
        weights.fill(1);
        const std::size_t picked = fight.pick(
            rule::dispel,
            fight.site(occasion.place.at(axis::occurrence(left)), owner.fighter, holder),
            std::span{weights}.first(exposed.size()), [&](std::size_t i) -> const std::string& {
                return fight.setup.content[exposed[i].status].name;
            });
        const auto scope = fight.under_last();
        end_status(fight, holder, exposed[picked], "dispelled", occasion);
    }
}

template <class F>
[[gnu::noinline]] void run(F& fight, const effect::Heal& healing, Owner owner,
                           const Occasion& occasion) {
    const FighterState& patient = fight.state[owner.fighter];
    if (healing.below &&
        static_cast<double>(patient.hp) >= *healing.below * static_cast<double>(patient.max_hp))
        return;
    heal(fight, healing.aid, owner, occasion);
    const auto scope = fight.under_last();
    answer_gain(fight, owner.fighter, occasion);
    if (occasion.technique) fire(fight, owner.fighter, Moment::technique_heal, occasion);
}

template <class F>
[[gnu::noinline, gnu::flatten]] void run(F& fight, const effect::Strike& strike, Owner owner,
                                         const Occasion& occasion) {
    const Skill& skill = fight.setup.content[strike.skill];
    Attack attack = attack_with(fight, skill, occasion.place, occasion.depth);
    if (skill.falloff_steps > 0) {
        std::uint8_t& repeats = fight.state.this_turn.repeats[index(owner.account)];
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
    for_each_held(fight, foe, [&](const Held& held) {
        if (fight.setup.content[held.status].family != tick.family) return;
        const bool used_up = tick.remaining && held.turns > 0;
        for (int time = 0; time < (used_up ? held.turns : tick.times); ++time)
            ask_status(fight, foe, held, Moment::turn_start,
                       occasion.within(axis::occurrence(time)));
        if (used_up && !fight.over()) end_status(fight, foe, held, "spent", occasion);
    });
}

template <class F>
[[gnu::noinline]] void run(F& fight, const effect::Reflect& reflect, Owner owner,
                           const Occasion& occasion) {
    typename F::Number amount{"Absorbed", occasion.facts->absorbed, Unit::amount};
    amount.multiply("Reflected share", reflect.share);
    wound(fight, {owner, reflect.element}, nullptr, std::move(amount), occasion,
          [&](const Facts& facts) {
              answer_damage(fight, foe_of(owner.fighter), {occasion.place, &facts, occasion.depth});
          });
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
    double& so_far = fight.state.this_turn.delays[index(foe)];
    const double share = std::clamp(most_delay_in_a_turn - so_far, 0.0, delay.share);
    so_far += share;
    const double by = share * interval_of(fight, foe);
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
