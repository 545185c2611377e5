// What a companion expects of the fight and of a skill.
#pragma once

#include "engine/games/dq9/rules/battle.hpp"

namespace rollscope::dq9 {

// How many attacks it will take to defeat every monster.
inline int fight_length(const Battle& battle, FighterId id) {
    int strongest = 0;
    for (const FighterId ally : battle.allies(id))
        if (ally != id || battle.allies(id).size() == 1)
            strongest = std::max(strongest, battle.state[ally].sheet[Stat::attack]);
    int attacks = 0;
    for (const FighterId foe : battle.foes(id)) {
        const auto base = [&](int attack) {
            return std::max(1, (2 * attack - battle.state[foe].sheet[Stat::defence]) / 4);
        };
        const int mean = (base(battle.state[id].sheet[Stat::attack]) + base(strongest)) / 2;
        const int sixteenths = 15 * mean + 8; // 0.9375 × mean + 0.5
        attacks += static_cast<int>((16 * battle.state[foe].hp + sixteenths - 1) / sixteenths) + 1;
    }
    return attacks;
}

// Of damage or healing, with every draw at `unit` of its range and no critical.
inline float amount_at(const Battle& battle, FighterId id, const Skill& skill, FighterId target,
                       int rank, float unit) {
    const Delivery delivery{battle.setup.options,
                            skill,
                            battle.combatant(id),
                            battle.combatant(target),
                            battle.state[id].level_of(StatusId::tension),
                            false,
                            rank,
                            0,
                            battle.state[id].mp};
    const auto draw = [&](Draw, float low, float high) { return between(low, high, unit); };
    const auto real = [](DerivedHp<Notes::off> amount) {
        return static_cast<float>(amount.value());
    };
    float sum = 0;
    for (const Effect& effect : skill.effects) {
        if (const auto* blow = effect.as<effect::Blow>()) {
            Delivery given = delivery;
            if (blow->shared)
                given.targets = static_cast<int>(battle.reached(id, skill, target).size());
            given.critical = blow->style == BlowStyle::sure_critical;
            sum += real(blow_damage<Notes::off>(*blow, given, draw)) *
                   (blow->style == BlowStyle::all_or_nothing ? unit : 1);
        }
        if (const auto* damage = effect.as<effect::FixedDamage>())
            sum += real(fixed_damage<Notes::off>(*damage, delivery, draw));
        if (const auto* heal = effect.as<effect::Healing>())
            sum += real(heal_amount<Notes::off>(*heal, delivery, draw));
    }
    return sum *
           between(static_cast<float>(skill.least_hits), static_cast<float>(skill.most_hits), unit);
}

// Show No Mercy counts on the least, and the others on 0.4 of the mean and 0.6 of the least.
inline float forecast(const Battle& battle, FighterId id, const Skill& skill, FighterId target,
                      int rank = 0) {
    const float least = amount_at(battle, id, skill, target, rank, 0);
    if (battle.build(id).tactic == Tactic::show_no_mercy) return least;
    return 0.4F * amount_at(battle, id, skill, target, rank, 0.5F) + 0.6F * least;
}

// A chance to kill outright, as damage.
inline double death_forecast(const Battle& battle, FighterId id, const Skill& skill,
                             const effect::Death& death, FighterId target) {
    constexpr double per_mp = 0.005;
    double chance =
        landing_chance(scaled<Notes::off>(death.chance, battle.state[id].sheet[Stat::might], ""),
                       death_taken(battle.combatant(target), death.pierces_metal), false)
            .value();
    if (battle.build(id).tactic != Tactic::show_no_mercy)
        chance = std::max(0.0, chance - per_mp * battle.cost(id, skill));
    return static_cast<double>(battle.state[target].hp) * std::min(0.9, chance * chance);
}

// Whether the effect would do anything for an ally, or against a foe.
inline bool would_change(const Effect& effect, Combatant target) {
    const FighterState& state = target.state;
    if (const auto* give = effect.as<effect::Give>()) {
        if (give->resisted() && !give->unstoppable &&
            taken_of(target, hazard_of(give->status)) == 0)
            return false;
        if (!is_in(give->status, statuses::tiers))
            return !state.has_any(bit(give->status) | statuses::outranking(give->status));
        return state.level_of(give->status) * (give->level < 0 ? -1 : 1) < highest_tier;
    }
    if (const auto* cure = effect.as<effect::Cure>()) return state.has_any(cure->ailments);
    if (effect.as<effect::Healing>()) return state.under(60);
    if (effect.as<effect::RestoreMp>()) return 2 * state.mp < state.sheet[Stat::mp];
    if (effect.as<effect::Tension>()) return state.level_of(StatusId::tension) < full_tension;
    if (effect.as<effect::Dispel>())
        return std::ranges::any_of(state.statuses, [](const ActiveStatus& held) {
            return is_in(held.status, statuses::dispelled) && held.level > 0 &&
                   held.status != StatusId::fizzle;
        });
    if (effect.as<effect::SureDrops>())
        return !state.sure_drops[Rarity::common] && state.build->common_drop;
    return effect.as<effect::Experience>() != nullptr;
}

} // namespace rollscope::dq9
