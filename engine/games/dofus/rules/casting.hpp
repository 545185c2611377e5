// A cast: its cost, its two rolls, and each effect on each target.
#pragma once

#include "engine/games/dofus/rules/moves.hpp"

namespace rollscope::dofus {

template <class F>
F::Number weapon_skill(F& fight, const Spell& spell) {
    typename F::Number skill{"Class rate", spell.weapon->class_rate, Unit::amount};
    for (const Held& held : fight.state.statuses.of(spell.author.fighter)) {
        const Effect& effect = fight.setup[held.effect];
        if (const auto* mastery = effect.as<effect::Mastery>();
            mastery && mastery->weapon_type == spell.weapon->type)
            skill.add(fight.setup.spell_of(effect).name, held.amount);
    }
    return skill;
}

// Damage and heals are always a recorded roll, other amounts only where they vary. A poison is
// rolled at each tick instead.
inline bool is_rolled(const Effect& effect, Bounds bounds) {
    return effect.as<effect::Damage>() || effect.as<effect::Heal>() ||
           (bounds.least != bounds.most && !effect.as<effect::Poison>());
}

// A weapon's critical bonus and its wielder's skill raise its damage lines alone.
template <class F>
int roll_amount(F& fight, const Effect& effect, const RollSite& site, bool critical) {
    const Spell& spell = fight.setup.spell_of(effect);
    const Bounds bounds = effect.amounts[critical ? 1 : 0];
    if (!spell.weapon || !effect.as<effect::Damage>())
        return fight.range(rule::amount, site, bounds.least, bounds.most);
    const int bonus = critical ? spell.weapon->critical_bonus : 0;
    const auto skill = weapon_skill(fight, spell);
    return fight.range(rule::amount, site, weapon_bound<F::notes>(bounds.least, bonus, skill),
                       weapon_bound<F::notes>(bounds.most, bonus, skill));
}

template <class F>
void apply(F& fight, EffectId id, const Casting& casting, const RollSite& site, int amount) {
    const Effect& effect = fight.setup[id];
    const FighterId target = site.target.id;
    const int distance = effect.on == Whom::caster ? 0 : casting.distances[index(target)];
    std::visit(
        Overloaded{
            [&](const effect::Damage& damage) {
                fight.emit([&] {
                    return event::Hit{site.actor.id, target, effect.hit,
                                      fight.setup.spell_of(effect).hits,
                                      std::string{name_of(damage.element)}};
                });
                const auto hit = fight.under_last();
                const Hp dealt = deal_damage(
                    fight, target,
                    {effect.author, damage.element, amount, distance, casting.critical});
                if (damage.steals) steal_life(fight, effect.author, dealt);
            },
            [&](const effect::Heal&) { heal(fight, target, effect.author, amount, distance); },
            [&](const effect::Removal& removal) {
                remove_points(fight, site, id, removal, amount);
            },
            [&](const effect::Boost& boost) {
                change_stat(fight, target, id, boost.stat, boost.steals ? -amount : amount,
                            boost.steals);
            },
            [&](const effect::Push&) { push(fight, site, effect.author, casting.aim, amount); },
            [&](const auto&) {
                add_status(fight, target,
                           {.amount = static_cast<std::int16_t>(amount),
                            .effect = id,
                            .critical = casting.critical});
            }},
        effect.what);
}

template <class F>
void run_effect(F& fight, EffectId id, const Casting& casting) {
    const Effect& effect = fight.setup[id];
    const FighterId caster = effect.author.fighter;
    const DicePlace place = casting.place.within(effect.salt);
    const RollSite own = fight.site(place, caster, caster);
    fight.count_effect();
    if (effect.chance < 1 &&
        !fight.chance(rule::effect, own,
                      typename F::Number{"On the card", effect.chance, Unit::rate}))
        return;
    if (effect.as<effect::Glyph>()) return lay_glyph(fight, id, casting);
    if (effect.as<effect::Teleport>()) return teleport(fight, caster, casting.aim);

    Fighters targets;
    if (effect.on == Whom::caster) targets.push_back(caster);
    for (const FighterId target : casting.targets)
        if (fight.state[target].standing() && fight.board().reaches(effect, target))
            targets.push_back(target);
    if (targets.empty()) return;
    // The farthest from the centre is pushed first, and so makes way for the nearer.
    if (effect.as<effect::Push>()) std::ranges::reverse(targets);

    const Bounds bounds = effect.amounts[casting.critical ? 1 : 0];
    const bool rolled = is_rolled(effect, bounds);
    const int amount = rolled ? roll_amount(fight, effect, own, casting.critical) : bounds.least;
    const auto roll = fight.under_last(rolled);
    for (const FighterId target : targets)
        if (fight.state[target].standing() && !fight.over())
            apply(fight, id, casting, fight.site(place, caster, target), amount);
}

template <class F>
void run_effects(F& fight, std::span<const EffectId> effects, const Casting& casting) {
    for (const EffectId id : effects)
        if (!fight.over() && fight.state[fight.setup[id].author.fighter].standing())
            run_effect(fight, id, casting);
}

template <class F>
void pay_for(F& fight, FighterId id, Slot slot, std::optional<FighterId> target) {
    const Spell& spell = fight.setup[id].spells[slot];
    FighterState& caster = fight.state[id];
    TurnState& turn = fight.state.turn;
    ++turn.uses[slot];
    if (target && spell.per_target > 0) ++turn.uses_on[slot][index(*target)];
    if (spell.cooldown > 0)
        fight.change(id, [&] {
            caster.ready_at[slot] = static_cast<std::int16_t>(caster.turn + spell.cooldown);
        });
}

// False if it ends the turn.
template <class F>
[[gnu::noinline]] bool cast(F& fight, FighterId id, Slot slot, Cell aim) {
    const Spell& spell = fight.setup[id].spells[slot];
    FighterState& caster = fight.state[id];
    TurnState& turn = fight.state.turn;
    const auto target = fight.board().occupant(aim);
    const std::size_t aimed = target ? index(*target) : limit::fighters;
    Casting casting{
        fight.turn_place().within(spell.salt(turn.tries[slot][aimed]++) + axis::target(aimed)), aim,
        fight.board().in_area(spell, aim)};
    for (const FighterId one : casting.targets)
        casting.distances[index(one)] =
            static_cast<std::uint8_t>(grid::distance(aim, fight.state[one].cell));
    ++fight.state.progress.actions;
    ++turn.casts;
    fight.count_effect();
    fight.credit(spell.author.account, &Tally::Credits::uses, 1);
    fight.emit([&] {
        return event::Action{id,
                             spell.key,
                             pause::until_effect + pause::after_effect,
                             ActionKind::cast,
                             target,
                             aim,
                             area_cells(fight.setup, spell.reach, caster.cell, aim)};
    });
    const auto action = fight.under_last();
    fight.change(id, [&] { caster[Points::ap] -= spell.ap; });
    fight.wait(pause::until_effect);

    const RollSite site = fight.site(casting.place, id, id);
    const bool failed =
        spell.failure > 0 &&
        fight.chance(
            rule::failure, site,
            one_in(failure_odds<F::notes>(spell.failure, caster.sheet[Stat::critical_failures])));
    if (failed) {
        fight.emit([&] { return event::Miss{id, id, "critical failure"}; });
    } else {
        pay_for(fight, id, slot, target);
        turn.attacked = turn.attacked || spell.hits_hard;
        casting.critical =
            spell.critical > 0 &&
            fight.chance(
                rule::critical, site,
                one_in(critical_odds<F::notes>(spell.critical, caster.sheet[Stat::critical_hits],
                                               caster.sheet[Stat::agility])));
        if (casting.critical && spell.hits == 0)
            fight.emit([&] { return event::Note{id, "casts a critical"}; });
        run_effects(fight, spell.effects, casting);
    }
    fight.wait(pause::after_effect);
    return !(failed && spell.failure_ends_turn);
}

} // namespace rollscope::dofus
