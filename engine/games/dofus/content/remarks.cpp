// What a report should say about a set-up: what is left out, and which guesses come into play.
#include "engine/games/dofus/parts.hpp"
#include "engine/games/dofus/rulebook.hpp"

namespace rollscope::dofus {
namespace {

bool is_resistance(Stat stat) { return stat >= Stat::neutral_percent; }

bool tied(const Setup& setup, FighterId a, FighterId b) {
    return setup[a].initiative == setup[b].initiative;
}

bool has_tied_mates(const Setup& setup) {
    return std::ranges::any_of(setup.teams, [&](const Fighters& team) {
        return std::ranges::adjacent_find(team, std::bind_front(tied, std::cref(setup))) !=
               team.end();
    });
}

bool weapon_covers_wielder(const Build& build) {
    const Spell& weapon = build.spells[build.weapon()];
    return weapon.range.least <= (weapon.area.shape == Shape::bar ? 0 : weapon.area.size);
}

bool resists(const Build& build) {
    return std::ranges::any_of(
        std::span{build.opening.values}.subspan(index(Stat::neutral_percent)),
        [](int value) { return value > 0; });
}

bool lessens_damage(const Effect& effect) {
    const auto* boost = effect.as<effect::Boost>();
    return effect.as<effect::Armour>() || (boost && is_resistance(boost->stat));
}

bool changes_points(const Effect& effect) {
    const auto* boost = effect.as<effect::Boost>();
    return effect.as<effect::Removal>() ||
           (boost && (boost->stat == Stat::ap || boost->stat == Stat::mp));
}

bool is_entry_glyph(const Effect& effect) {
    const auto* glyph = effect.as<effect::Glyph>();
    return glyph && glyph->trigger == GlyphTrigger::entry;
}

bool improvises(const Build& build) {
    return build.priorities.empty() ||
           std::ranges::contains(build.priorities, OrderKind::improvise, &Priority::kind);
}

// Only an order aims a spell so that it covers its own caster.
bool can_fell_caster(const Setup& setup, const Effect& effect) {
    if (!effect.as<effect::Damage>() && !effect.as<effect::Push>()) return false;
    const Build& build = setup[effect.author.fighter];
    const Spell& spell = setup.spell_of(effect);
    return effect.on == Whom::caster ||
           (effect.on != Whom::enemies && spell.area.size > 0 && !spell.weapon &&
            !(build.script.empty() && build.priorities.empty()));
}

} // namespace

void add_remarks(Setup& setup) {
    const auto any_build = [&](const auto& is) { return std::ranges::any_of(setup.builds, is); };
    const auto any_effect = [&](const auto& is) { return std::ranges::any_of(setup.effects, is); };
    const auto pushes = [](const Effect& effect) { return effect.as<effect::Push>() != nullptr; };
    const auto pushes_aslant = [&](const Effect& effect) {
        const Spell& spell = setup.spell_of(effect);
        return pushes(effect) && (!spell.line || spell.area.size > 1);
    };

    Remarks& remarks = setup.remarks;
    remarks.unmodelled = {"Summons, traps, states such as Telefrag and Rooted, and the time limit "
                          "of a turn are left out."};
    remarks.applies_if(rule::order_tie.rule, has_tied_mates(setup));
    remarks.applies_if(rule::first_turn.rule, tied(setup, setup.teams[0][0], setup.teams[1][0]));
    remarks.applies_if(rule::own_weapon, any_build(weapon_covers_wielder));
    remarks.applies_if(rule::erosion_floor, any_build(resists) || any_effect(lessens_damage));
    remarks.applies_if(rule::points_in_hand, setup.builds.size() > 2 && any_effect(changes_points));
    remarks.applies_if(rule::own_fall, any_effect([&](const Effect& effect) {
                           return can_fell_caster(setup, effect);
                       }));
    remarks.applies_if(rule::push_entry, any_effect(pushes) && any_effect(is_entry_glyph));
    remarks.applies_if(rule::push_diagonal, any_effect(pushes_aslant));
    remarks.applies_if(rule::pods, false); // they are shown, and bear on no fight
    remarks.applies_if(rule::default_behaviour, any_build(improvises));
    remarks.applies_if(rule::round_cap, setup.options.round_cap > 0);
}

} // namespace rollscope::dofus
