// What each kind of effect does.
#include "engine/base/figures.hpp"
#include "engine/games/sword_x_staff/rules/hits.hpp"
#include "engine/games/sword_x_staff/rules/statuses.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

constexpr double most_delay_in_a_turn = 0.8;

void run(Fight& fight, const effect::Apply& apply, const EffectUse& use) {
    apply_status(fight, apply, use);
}

void run(Fight& fight, const effect::Remove& remove, const EffectUse& use) {
    end_statuses(fight, use.target, "spent", use.occasion, [&](const ActiveStatus& held) {
        return held.status->salt == remove.status->salt;
    });
}

void run(Fight& fight, const effect::Dispel& dispel, const EffectUse& use) {
    const auto exposed = [&](const ActiveStatus& held) {
        const StatusKind kind = held.status->kind;
        return held.status->dispellable &&
               (dispel.buffs ? kind == StatusKind::buff : harmful(kind));
    };
    for (int left = dispel.count; left > 0 && in_play(fight, use.target); --left) {
        const auto among = use.target.statuses.filtered(exposed);
        if (std::cmp_less_equal(among.size(), left))
            return end_statuses(fight, use.target, "dispelled", use.occasion, exposed);

        FixedList<double, status_capacity> weights;
        while (weights.size() < among.size()) weights.push_back(1);
        const RollSite site = RollSite::of(use.occasion.place.at(axis::occurrence(left)),
                                           use.user().ref, use.target.ref);
        const std::size_t picked = fight.pick(rule::dispel, site, weights,
                                              [&](std::size_t i) { return among[i].status->name; });
        const auto roll = fight.under_last();
        end_status(fight, use.target, among[picked].instance, "dispelled", use.occasion);
    }
}

void run(Fight& fight, const effect::Healing& healing, const EffectUse& use) {
    const FighterState& patient = use.target;
    if (healing.below &&
        static_cast<double>(patient.hp) >= *healing.below * static_cast<double>(patient.max_hp))
        return;
    heal(fight, healing, use);
    const auto healed = fight.under_last();
    answer_gain(fight, use.target, use.occasion);
    if (use.occasion.technique) fire(fight, use.user(), Moment::technique_heal, use.occasion);
}

void run(Fight& fight, const effect::Strike& strike, const EffectUse& use) {
    const Skill& skill = *strike.skill;
    Attack attack{fight, skill, use.account, use.user(), use.target, use.occasion.place};
    attack.depth = use.occasion.depth;
    if (skill.falloff_steps > 0) {
        std::uint8_t& repeats =
            fight.state.this_turn(use.user()).repeats[fight.setup[use.account].slot];
        for (int step = 0; step < std::min<int>(repeats, skill.falloff_steps); ++step)
            attack.worth = after_falloff(attack.worth, skill.falloff);
        if (std::cmp_less(repeats, skill.falloff_steps)) ++repeats;
    }
    make_hits(fight, attack);
}

void run(Fight& fight, const effect::Tick& ticks, const EffectUse& use) {
    for_each_status(fight, use.target, [&](const ActiveStatus& held) {
        if (held.status->family != ticks.family.id) return;
        const bool used_up = ticks.remaining && held.turns > 0;
        for (int time = 0; time < (used_up ? held.turns : ticks.times) && !fight.over(); ++time) {
            fight.count_effect();
            ask_status(fight, use.target, held, Moment::turn_start,
                       use.occasion.within(axis::occurrence(time)));
        }
        if (used_up && in_play(fight, use.target))
            end_status(fight, use.target, held.instance, "spent", use.occasion);
    });
}

void run(Fight& fight, const effect::Reflect& reflect, const EffectUse& use) {
    Number amount{"Absorbed", use.occasion.facts.absorbed, Unit::amount};
    amount.multiply("Reflected share", reflect.share);
    const Blow blow{use.user(),      use.target,         use.account,
                    reflect.element, use.occasion.place, use.occasion.depth};
    wound(fight, blow, Landing::plain, std::move(amount),
          [&](const Facts& facts) { answer_damage(fight, use.target, blow.occasion(facts)); });
}

void run(Fight& fight, const effect::Pay& pay, const EffectUse& use) {
    Facts paid{.hp_before = use.target.hp};
    Number price{"HP", use.target.hp, Unit::amount};
    price.multiply("Share paid", pay.share);
    paid.damage = take_hp(fight, use.target, use.author(), std::move(price));
    const auto loss = fight.under_last();
    answer_loss(fight, use.target, use.occasion.leading_to(paid));
}

void run(Fight& fight, const effect::Delay& delay, const EffectUse& use) {
    if (!fight.chance(rule::delay, use.site(),
                      Number{"On the card", delay.chance.value, Unit::rate}))
        return;
    const auto roll = fight.under_last();
    double& so_far = fight.state.this_turn(use.target).delay;
    const double share = std::clamp(most_delay_in_a_turn - so_far, 0.0, delay.share);
    so_far += share;
    const double by = share * interval_of(use.target);
    use.target.clock += by;
    fight.emit([&] {
        return event::Note{use.target.ref.id, "is delayed by " + decimal(by, 1) + " on the clock"};
    });
}

void run(Fight& fight, const effect::Hasten& hasten, const EffectUse& use) {
    cool_down(fight, use.target, hasten.turns);
}

void run(Fight& fight, const effect::Perish& /*perish*/, const EffectUse& use) {
    take_hp(fight, use.target, use.author(), {"All its HP", use.target.hp, Unit::amount});
    const auto loss = fight.under_last();
    defeat(fight, use.target, use.occasion);
}

} // namespace

void run_effects(Fight& fight, std::span<const Effect> effects, Account account,
                 const Occasion& occasion) {
    for (const Effect& effect : effects) {
        FighterState& target = effect.on == Whom::self ? occasion.actor : occasion.target;
        if (!in_play(fight, target)) continue;
        fight.count_effect();
        const EffectUse use{occasion.at(fight.setup[account].salt(effect.salt)), target, account};
        std::visit([&](const auto& what) { run(fight, what, use); }, effect.what);
    }
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
