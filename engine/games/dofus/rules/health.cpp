// The loss of HP: damage, erosion, poisons and defeat.
#include "engine/games/dofus/rules/fight.hpp"

namespace rollscope::dofus::inline ROLLSCOPE_FIGHT_KIND {
namespace {

void defeat(Fight& fight, FighterId id) {
    fight.defeat(id);
    const auto fall = fight.under_last();
    fight.state.occupancy.leave(fight.state[id].cell);
    end_statuses_of_fallen(fight, id);
    remove_glyphs(fight, id);
    fight.end_if_wiped_out(fight.state[id].ref.side);
}

void erode(Fight& fight, FighterId id, double unresisted) {
    const FighterState& victim = fight.state[id];
    const Hp eroded =
        std::max({victim.max_hp - static_cast<Hp>(unresisted) / erosion_divisor, victim.hp, Hp{1}});
    if (eroded != victim.max_hp) fight.set_max_hp(id, eroded);
}

// `earlier` counts the same poison from the same caster, so that each dose has its own draw.
void tick_poison(Fight& fight, FighterId id, const ActiveEffect& dose, std::size_t earlier) {
    const Effect& effect = fight.setup[dose.effect];
    fight.emit([&] { return event::Status{id, StatusChange::ticked, shown(fight.setup, dose)}; });
    const auto tick = fight.under_last();
    const DicePlace place =
        turn_place(fight).within(fight.setup[effect.spell].salt.within(effect.salt)(earlier));
    const auto [least, most] = effect.bounds(dose.critical);
    const int roll =
        fight.range(rule::amount, fight.site(place, dose.author.fighter, id), least, most);
    deal_damage(fight, id, dose.author,
                {.element = effect.as<PoisonEffect>()->element, .roll = roll, .direct = false},
                false);
    fight.wait(pause::after_effect);
}

} // namespace

Hp wound(Fight& fight, FighterId id, Author author, Derived<notes> amount, double unresisted,
         Wound how) {
    amount.at_most("Largest amount", static_cast<double>(limit::amount));
    const Hp lost = fight.hurt(id, author, std::move(amount), how);
    erode(fight, id, unresisted);
    if (fight.state[id].hp == 0) defeat(fight, id);
    return lost;
}

Hp deal_damage(Fight& fight, FighterId id, Author author, const Blow& blow, bool critical) {
    auto [amount, unresisted] = damage_of<notes>(view(fight), author.fighter, id, blow);
    return wound(fight, id, author, std::move(amount), unresisted,
                 {name_of(blow.element), critical});
}

void steal_life(Fight& fight, Author thief, Hp dealt) {
    Derived<notes> amount{"Damage dealt", dealt, Unit::amount};
    amount.divide("Half is stolen", 2).round_down("Rounded down");
    if (fight.state[thief.fighter].standing()) fight.heal(thief.fighter, thief, std::move(amount));
}

// A tick that fells the fighter ends all its effects, so they are looked up afresh each time.
void tick_poisons(Fight& fight, FighterId id) {
    const State& state = fight.state;
    for (std::size_t i = 0; i < state.effects_on(id).size() && !fight.over(); ++i) {
        const ActiveEffect dose = state.effects_on(id)[i];
        if (!fight.setup[dose.effect].is<PoisonEffect>()) continue;
        const auto is_alike = [&](const ActiveEffect& other) {
            return other.effect == dose.effect && other.author == dose.author;
        };
        tick_poison(fight, id, dose,
                    std::ranges::count_if(state.effects_on(id).first(i), is_alike));
    }
}

} // namespace rollscope::dofus::inline ROLLSCOPE_FIGHT_KIND
