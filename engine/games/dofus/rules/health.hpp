// Damage, heals, poisons and defeat.
#pragma once

#include "engine/games/dofus/rules/statuses.hpp"

namespace rollscope::dofus {

// Shows a glyph's new count of turns, and takes it away at 0. Gives the next glyph.
template <class F>
Glyph* set_glyph_turns(F& fight, Glyph* glyph, int turns) {
    glyph->turns = static_cast<std::uint8_t>(turns);
    fight.emit([&] { return shown(fight.setup, *glyph); });
    if (turns > 0) return glyph + 1;
    fight.state.glyphs.erase(glyph);
    return glyph;
}

// Takes `by` turns off each glyph of `owner`.
template <class F>
void age_glyphs(F& fight, FighterId owner, int by) {
    auto& glyphs = fight.state.glyphs;
    for (Glyph* glyph = glyphs.begin(); glyph != glyphs.end();)
        glyph = fight.setup[glyph->effect].author.fighter == owner
                    ? set_glyph_turns(fight, glyph, std::max(0, glyph->turns - by))
                    : glyph + 1;
}

template <class F>
[[gnu::noinline]] void defeat(F& fight, FighterId id) {
    State& state = fight.state;
    fight.announce_defeat(fight.setup.ref(id));
    const auto fall = fight.under_last();
    state.occupied.remove(state[id].cell);
    end_statuses_of_fallen(fight, id);
    age_glyphs(fight, id, UINT8_MAX);
    const Side side = fight.setup.ref(id).side;
    if (--state.standing[index(side)] == 0) state.progress.end(victory(other(side)));
}

// `unresisted` is what erosion is counted on. Gives the HP that were lost.
template <class F>
Hp wound(F& fight, FighterId id, Author author, typename F::Number amount, double unresisted,
         Wound how) {
    FighterState& victim = fight.state[id];
    amount.at_most("Largest amount", static_cast<double>(limit::amount));
    const Hp lost = fight.hurt(id, author, std::move(amount), how);
    const Hp eroded =
        std::max({victim.max_hp - static_cast<Hp>(unresisted) / erosion_divisor, victim.hp, Hp{1}});
    if (std::exchange(victim.max_hp, eroded) != eroded)
        fight.emit([&] { return event::MaxHp{id, eroded}; });
    if (!victim.standing()) defeat(fight, id);
    return lost;
}

struct Blow {
    Author author;
    Element element{};
    int roll = 0;
    int distance = 0;
    bool critical = false;
    bool direct = true; // a poison is not, and passes through armour
};

template <class F>
Hp deal_damage(F& fight, FighterId id, const Blow& blow) {
    const FighterState& victim = fight.state[id];
    auto amount = boosted<F::notes>(
        blow.roll, damage_boosts(fight.state[blow.author.fighter].sheet, blow.element));
    const double unresisted = fall_off(amount, blow.distance).value();
    amount.subtract("Flat resistance", victim.sheet[stat_for(Stat::neutral_flat, blow.element)]);
    for (const Held& held : fight.state.statuses.of(id)) {
        const Effect& effect = fight.setup[held.effect];
        const auto* armour = effect.as<effect::Armour>();
        if (!armour || !blow.direct || !std::ranges::contains(armour->elements, blow.element))
            continue;
        const Sheet& caster = fight.state[effect.author.fighter].sheet;
        amount.subtract(fight.setup.spell_of(effect).name,
                        armour_value<F::notes>(held.amount, caster[Stat::intelligence],
                                               caster[characteristic_of(blow.element)]));
    }
    resist_percent(amount, victim.sheet[stat_for(Stat::neutral_percent, blow.element)],
                   fight.setup[id].monster);
    return wound(fight, id, blow.author, std::move(amount), unresisted,
                 {name_of(blow.element), blow.critical});
}

template <class F>
void steal_life(F& fight, Author author, Hp dealt) {
    const FighterState& thief = fight.state[author.fighter];
    typename F::Number amount{"Damage dealt", dealt, Unit::amount};
    amount.divide("Half is stolen", 2).round_down("Rounded down");
    if (thief.standing()) fight.mend(author.fighter, thief.max_hp, author, std::move(amount));
}

template <class F>
void heal(F& fight, FighterId id, Author author, int roll, int distance) {
    const Sheet& sheet = fight.state[author.fighter].sheet;
    auto amount = boosted<F::notes>(
        roll, {label_of(Stat::intelligence), sheet[Stat::intelligence],
               fight.setup.options.heals_use_percent ? sheet[Stat::percent_damage] : 0,
               sheet[Stat::heals]});
    fight.mend(id, fight.state[id].max_hp, author, std::move(fall_off(amount, distance)));
}

template <class F>
[[gnu::noinline]] void tick_poisons(F& fight, FighterId id) {
    const Statuses& statuses = fight.state.statuses;
    for (std::size_t i = 0; i < statuses.of(id).size() && !fight.over(); ++i) {
        const Held held = statuses.of(id)[i];
        const Effect& effect = fight.setup[held.effect];
        const auto* poison = effect.as<effect::Poison>();
        if (!poison) continue;
        const auto alike = std::ranges::count(statuses.of(id).first(i), held.effect, &Held::effect);
        fight.emit(
            [&] { return event::Status{id, StatusChange::ticked, shown(fight.setup, held)}; });
        const auto tick = fight.under_last();
        const DicePlace place =
            fight.turn_place().within(fight.setup.spell_of(effect).salt.within(effect.salt)(alike));
        const Bounds bounds = effect.amounts[held.critical ? 1 : 0];
        const int roll = fight.range(rule::amount, fight.site(place, effect.author.fighter, id),
                                     bounds.least, bounds.most);
        deal_damage(
            fight, id,
            {.author = effect.author, .element = poison->element, .roll = roll, .direct = false});
        fight.wait(pause::after_effect);
    }
}

} // namespace rollscope::dofus
