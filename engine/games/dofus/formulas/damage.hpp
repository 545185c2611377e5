// Damage and heals between two fighters as they are now: their sheets, masteries and armours.
#pragma once

#include "engine/games/dofus/rules/fight_view.hpp"

namespace rollscope::dofus {

template <Notes Noted>
Derived<Noted> weapon_skill(const FightView& view, FighterId wielder, const WeaponTerms& weapon) {
    Derived<Noted> skill{"Class rate", view.build_of(wielder).class_rate, Unit::amount};
    for (const ActiveEffect& active : view.state.effects_on(wielder))
        if (const auto* mastery = view.setup[active.effect].as<MasteryEffect>();
            mastery && mastery->weapon_type == weapon.type)
            skill.add(view.setup.spell_of(active.effect).name, active.amount);
    return skill;
}

template <Notes Noted>
struct WeaponRange {
    Derived<Noted> least;
    Derived<Noted> most;
};

// The range of a weapon's damage line, with its critical bonus and its wielder's skill. Nothing for
// any other line, whose range is that of its card.
template <Notes Noted>
std::optional<WeaponRange<Noted>> weapon_range(const FightView& view, FighterId wielder,
                                               const Effect& effect, bool critical) {
    const std::optional<WeaponTerms>& weapon = view.setup[effect.spell].weapon;
    if (!weapon || !effect.is<DamageEffect>()) return std::nullopt;
    const auto [least, most] = effect.bounds(critical);
    const int bonus = critical ? weapon->critical_bonus : 0;
    const Derived<Noted> skill = weapon_skill<Noted>(view, wielder, *weapon);
    return WeaponRange<Noted>{weapon_bound(least, bonus, skill), weapon_bound(most, bonus, skill)};
}

// One damage line on one target, or one tick of a poison, once it is rolled.
struct Blow {
    Element element{};
    int roll = 0;
    int distance = 0;   // from the centre of the area
    bool direct = true; // a poison is not, and passes through armour
};

template <Notes Noted>
struct BlowDamage {
    Derived<Noted> amount;
    double unresisted = 0; // which erosion is counted on
};

template <Notes Noted>
void subtract_armours(Derived<Noted>& amount, const FightView& view, FighterId target,
                      Element element) {
    for (const ActiveEffect& active : view.state.effects_on(target)) {
        const auto* armour = view.setup[active.effect].as<ArmourEffect>();
        if (!armour || !std::ranges::contains(armour->elements, element)) continue;
        const Sheet& caster = view.state[active.author.fighter].sheet;
        amount.subtract(view.setup.spell_of(active.effect).name,
                        armour_value<Noted>(active.amount, caster[Stat::intelligence],
                                            caster[stats_of(element).characteristic]));
    }
}

template <Notes Noted>
BlowDamage<Noted> damage_of(const FightView& view, FighterId attacker, FighterId target,
                            const Blow& blow) {
    const Sheet& defence = view.state[target].sheet;
    const ElementStats stats = stats_of(blow.element);
    auto amount =
        boosted<Noted>(blow.roll, damage_boosts(view.state[attacker].sheet, blow.element));
    const double unresisted = fall_off(amount, blow.distance).value();
    amount.subtract("Flat resistance", defence[stats.flat_resistance]);
    if (blow.direct) subtract_armours(amount, view, target, blow.element);
    resist_percent(amount, defence[stats.percent_resistance], view.build_of(target).monster);
    return {std::move(amount), unresisted};
}

template <Notes Noted>
Derived<Noted> healing_of(const FightView& view, FighterId healer, int roll, int distance) {
    const Sheet& sheet = view.state[healer].sheet;
    const bool with_percent = view.setup.options.heals == HealsUse::percent_damage;
    auto amount =
        boosted<Noted>(roll, {label_of(Stat::intelligence), sheet[Stat::intelligence],
                              with_percent ? sheet[Stat::percent_damage] : 0, sheet[Stat::heals]});
    return std::move(fall_off(amount, distance));
}

} // namespace rollscope::dofus
