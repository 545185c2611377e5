// What each kind of effect does.
#include "engine/base/figures.hpp"
#include "engine/games/sword_x_staff/rules/grid_rules.hpp"
#include "engine/games/sword_x_staff/rules/hits.hpp"
#include "engine/games/sword_x_staff/rules/statuses.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

using sxs::run; // those of the grid

constexpr double most_delay_in_a_turn = 0.8;

void run(Fight& fight, const effect::Apply& apply, const EffectUse& use) {
    apply_status(fight, apply, use);
}

void run(Fight& fight, const effect::ApplyOne& one_of, const EffectUse& use) {
    constexpr std::array<double, 4> weights{1, 1, 1, 1};
    const std::size_t picked =
        fight.pick(rule::one_of, use.site(), std::span{weights}.first(one_of.choices.size()),
                   [&](std::size_t i) { return one_of.choices[i].status->name; });
    const auto roll = fight.under_last();
    apply_status(fight, one_of.choices[picked], use);
}

void run(Fight& fight, const effect::Remove& remove, const EffectUse& use) {
    const auto named = [&](const ActiveStatus& held) {
        return held.status->salt == remove.status->salt;
    };
    if (!remove.stacks)
        end_statuses(fight, use.target, "spent", use.occasion, named);
    else if (ActiveStatus* held = find_status(use.target, named))
        cut_stacks(fight, use.target, *held, std::max(0, held->stacks - *remove.stacks),
                   use.occasion);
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
}

// A strike that decays loses a step for each earlier one of its entry on that target in this turn.
void strike_once(Fight& fight, const Skill& skill, const EffectUse& use, DicePlace place) {
    Attack attack{fight, skill, use.account, use.user(), use.target, place};
    attack.depth = use.occasion.depth;
    if (skill.falloff_steps > 0) {
        auto& earlier = fight.state.this_turn(use.target).decaying;
        const auto repeats = std::ranges::count(earlier, use.account);
        for (int step = 0; step < std::min<std::ptrdiff_t>(repeats, skill.falloff_steps); ++step)
            attack.worth = after_falloff(attack.worth, skill.falloff);
        if (repeats < skill.falloff_steps && earlier.full())
            return fight.overflow(use.target.ref.id,
                                  "more than 24 strikes would decay on a fighter in one turn");
        if (repeats < skill.falloff_steps) earlier.push_back(use.account);
    }
    deal_hit(fight, attack, skill.hits.front());
}

void run(Fight& fight, const effect::Strike& strike, const EffectUse& use) {
    if (!strike.repeat) return strike_once(fight, *strike.skill, use, use.occasion.place);
    const auto times = static_cast<int>(worth_of(*strike.repeat, seen_from(fight, use.occasion)));
    for (int time = 0; time < times && in_play(fight, use.target); ++time)
        strike_once(fight, *strike.skill, use, use.occasion.place.within(axis::occurrence(time)));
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
    wound(fight, blow, Landing::plain, std::move(amount), [&](const Loss& loss) {
        answer_damage(fight, use.target, blow.occasion(blow.facts(loss)));
    });
}

void run(Fight& fight, const effect::TrueDamage& damage, const EffectUse& use) {
    Number amount = measured(Measure::amount, use);
    amount.multiply("Share", damage.share);
    deal_true_damage(fight,
                     {use.user(), use.target, use.account, damage.element, use.occasion.place,
                      use.occasion.depth},
                     std::move(amount));
}

// The points stay on the sheet, for the hit that is a share of them.
void run(Fight& fight, const effect::SpendShields& /*spend*/, const EffectUse& use) {
    FighterState& holder = use.target;
    Hp points = 0;
    for (const ActiveStatus& held : holder.statuses) points += held.shield;
    set_stat(fight, holder, Stat::spent_shields, static_cast<double>(points));
    for (ActiveStatus& held : holder.statuses)
        if (std::exchange(held.shield, 0) > 0)
            show_status(fight, holder, held, StatusChange::absorbed);
    end_broken_shields(fight, holder, use.occasion);
}

void run(Fight& fight, const effect::Pay& pay, const EffectUse& use) {
    Facts paid{.hp_before = use.target.hp};
    Number price = measured(pay.of, use);
    price.multiply("Share paid", pay.share)
        .at_most("Never its last point", static_cast<double>(use.target.hp - 1));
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

// A turn cannot come before the one that is going on. The actor's own next turn is not yet on its
// clock.
void run(Fight& fight, const effect::Advance& advance, const EffectUse& use) {
    if (!fight.chance(rule::advance, use.site(),
                      Number{"On the card", advance.chance.value, Unit::rate}))
        return;
    const auto roll = fight.under_last();
    const State& state = fight.state;
    FighterState& unit = use.target;
    const double interval = interval_of(unit);
    const bool yet_to_add = state.phase == Phase::set_up
                                ? unit.is_character()
                                : state.progress.actor == unit.ref.id && unit.clock <= state.clock;
    const double room = unit.clock + (yet_to_add ? interval : 0) - state.clock;
    const double by = std::clamp(room, 0.0, advance.share * interval);
    unit.clock -= by;
    fight.emit([&] {
        return event::Note{unit.ref.id, "is advanced by " + decimal(by, 1) + " on the clock"};
    });
}

void run(Fight& fight, const effect::Revive& /*revive*/, const EffectUse& use) {
    revive(fight, use.target, use.occasion);
}

void run(Fight& fight, const effect::Hasten& hasten, const EffectUse& use) {
    cool_down(fight, use.target, hasten.turns);
}

void run(Fight& fight, const effect::Perish& /*perish*/, const EffectUse& use) {
    take_hp(fight, use.target, use.author(), {"All its HP", use.target.hp, Unit::amount});
    const auto loss = fight.under_last();
    defeat(fight, use.target, use.occasion);
}

// With this many kinds std::visit calls through a table, which hides the rules from the compiler.
template <class... Kinds>
void visit_directly(const std::variant<Kinds...>& one, const auto& visit) {
    (void)((std::holds_alternative<Kinds>(one) && (visit(*std::get_if<Kinds>(&one)), true)) || ...);
}

// Only a revival is for the fallen.
void run_on(Fight& fight, const Effect& effect, Account account, const Occasion& occasion) {
    FighterState& target = occasion.whom(effect.on);
    if (fight.over() || (!target.standing() && !effect.as<effect::Revive>())) return;
    fight.count_effect();
    const EffectUse use{occasion, target, account};
    visit_directly(effect.what, [&](const auto& what) { run(fight, what, use); });
}

// On the grid each recipient has a place of its own, and is the effect's foe or its ally.
void run_among(Fight& fight, const Effect& effect, Account account, const Occasion& occasion) {
    for (const FighterId id : recipients_of(fight, effect, occasion)) {
        FighterState& unit = fight.state[id];
        const bool on_foe = effect.on == Whom::foe;
        const DicePlace place =
            fight.setup.on_grid() ? occasion.apart_for(unit).place : occasion.place;
        run_on(fight, effect, account,
               {place, occasion.actor, on_foe ? unit : occasion.target, occasion.facts,
                occasion.depth, occasion.technique, on_foe ? occasion.ally : &unit});
    }
}

// Off the grid a burning cell is a status of the foe that stands on it, and there are no traps.
void run_where_due(Fight& fight, const Effect& effect, Account account, const Occasion& occasion) {
    if (fight.over() ||
        (!effect.when.empty() && !all_hold(effect.when, seen_from(fight, occasion))))
        return;
    if (effect.lays && fight.setup.on_grid()) return lay(fight, effect, account, occasion);
    if (effect.lays && effect.as<effect::Apply>()->status->trap > 0) return;
    if (effect.among) return run_among(fight, effect, account, occasion);
    run_on(fight, effect, account, occasion);
}

} // namespace

void run_effect(Fight& fight, const Effect& effect, Account account, const Occasion& occasion) {
    const Occasion own = occasion.at(fight.setup[account].salt(effect.salt));
    if (effect.simple)
        run_on(fight, effect, account, own);
    else
        run_where_due(fight, effect, account, own);
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
