// The operations that change HP. Each emits its event, so the fold cannot drift from the state.
#pragma once

#include "engine/games/sword_x_staff/formulas/pace.hpp"
#include "engine/games/sword_x_staff/rules/fight.hpp"

namespace rollscope::sxs {

template <Notes Noted>
Hp settle(Derived<Noted>& amount) {
    const auto whole = static_cast<Hp>(
        amount.at_most("Largest amount", static_cast<double>(limit::amount)).value());
    amount.round_down("Rounded down");
    return whole;
}

// Where a loss of HP comes from.
struct Harm {
    Owner owner;
    std::optional<Element> element; // none for a price that is paid
    Landing landing = Landing::plain;
    Hp absorbed = 0;
};

template <class F>
void lose_hp(F& fight, FighterState& victim, const Harm& harm, typename F::Number& amount) {
    const Hp whole = settle(amount);
    const Hp lost = std::min(whole, victim.hp);
    victim.hp -= lost;
    if (harm.element)
        fight.credit(harm.owner.account, &Tally::Credits::damage, lost + harm.absorbed);
    fight.emit([&] {
        return event::Damage{.target =
                                 static_cast<FighterId>(&victim - fight.state.fighters.data()),
                             .source = harm.owner.fighter,
                             .key = fight.setup[harm.owner.account].key,
                             .amount = whole,
                             .absorbed = harm.absorbed,
                             .hp = victim.hp,
                             .critical = harm.landing == Landing::critical,
                             .blocked = harm.landing == Landing::blocked,
                             .element = std::string{harm.element ? name_of(*harm.element) : ""},
                             .steps = std::move(amount).steps()};
    });
}

template <class F>
void defeat(F& fight, FighterId target) {
    fight.state.progress.end(victory(fight.setup[foe_of(target)].ref.side));
    fight.announce_defeat(fight.setup.ref(target));
}

template <class F>
void gain_hp(F& fight, FighterId target, Owner owner, typename F::Number amount) {
    FighterState& patient = fight.state[target];
    settle(amount);
    amount.at_most("HP missing", static_cast<double>(patient.max_hp - patient.hp));
    const auto gained = static_cast<Hp>(amount.value());
    patient.hp += gained;
    fight.credit(owner.account, &Tally::Credits::healing, gained);
    fight.emit([&] {
        return event::Heal{target, owner.fighter, fight.setup[owner.account].key,
                           gained, patient.hp,    std::move(amount).steps()};
    });
}

// HP keeps its share of the maximum, so that a buff which comes and goes heals nothing.
template <class F>
void change_max_hp(F& fight, FighterId target, Owner owner) {
    FighterState& holder = fight.state[target];
    const Hp max_hp = static_cast<Hp>(holder.sheet[Stat::hp]);
    const Hp gained = max_hp - holder.max_hp;
    typename F::Number change{gained > 0 ? "Max HP gained" : "Max HP lost", std::abs(gained),
                              Unit::amount};
    change.multiply("Share of HP left",
                    static_cast<double>(holder.hp) / static_cast<double>(holder.max_hp));
    if (gained < 0) {
        change.at_least("Down to the new maximum", static_cast<double>(holder.hp - max_hp));
        lose_hp(fight, fight.state[target], {owner}, change);
    }
    holder.max_hp = max_hp;
    fight.emit([&] { return event::MaxHp{target, max_hp}; });
    if (gained > 0) gain_hp(fight, target, owner, std::move(change));
}

template <class F>
F::Number aid_base(F& fight, const Aid& aid, FighterId caster, const Occasion& occasion) {
    const Sheet& sheet = fight.state[caster].sheet;
    const auto [label, base] = [&]() -> std::pair<std::string_view, double> {
        switch (aid.of) {
        case Measure::max_hp: return {"Max HP", sheet[Stat::hp]};
        case Measure::atk: return {"ATK", sheet[Stat::atk]};
        case Measure::def: return {"DEF", sheet[Stat::def]};
        case Measure::damage: break;
        }
        return {"HP damage dealt", static_cast<double>(occasion.facts->damage)};
    }();
    typename F::Number amount{label, base, Unit::amount};
    amount.multiply("Coefficient", aid.coefficient).add("Flat part", aid.flat);
    return amount;
}

// The scales that heals and shields share, taken when the heal or shield is made.
template <class F>
void scale_aid(F& fight, const Aid& aid, typename F::Number& amount) {
    amount.multiply("PvP scale", aid.pvp_scale);
    if (aid.governed) amount.multiply("Governor", fight.setup.governor);
    if (fight.setup.options.stage)
        amount.multiply("Stage", stage_healing<F::notes>(fight.state.progress.round));
}

template <class F>
void heal(F& fight, const Aid& aid, Owner owner, const Occasion& occasion) {
    const Sheet& sheet = fight.state[owner.fighter].sheet;
    typename F::Number bonus{"Base", 1, Unit::rate};
    bonus.add("Healing Boost", sheet[Stat::healing_boost])
        .add("Healing Received", sheet[Stat::healing_received])
        .at_least("Never under 0", 0);
    auto amount = aid_base(fight, aid, owner.fighter, occasion);
    amount.multiply("Healing bonus", std::move(bonus))
        .multiply("Final healing", std::max(0.0, 1 + sheet[Stat::final_healing]));
    scale_aid(fight, aid, amount);
    if (aid.at_most)
        amount.at_most("Its cap",
                       *aid.at_most * static_cast<double>(fight.state[owner.fighter].max_hp));
    gain_hp(fight, owner.fighter, owner, std::move(amount));
}

} // namespace rollscope::sxs
