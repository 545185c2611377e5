// What a set-up says about how far its results can be trusted: what is left out, which orders can
// never be played, and which guesses come into play.
#include "engine/games/dofus/parts.hpp"
#include "engine/games/dofus/rulebook.hpp"
#include "engine/games/dofus/rules/fight_view.hpp"

#include <fmt/format.h>

namespace rollscope::dofus {
namespace {

bool can_give_ap(const Effect& effect) {
    const auto* boost = effect.as<BoostEffect>();
    const auto* removal = effect.as<RemovalEffect>();
    return (boost && boost->stat == Stat::ap) ||
           (removal && removal->steals && removal->points == Points::ap);
}

void warn_of_unplayable_orders(const Character& character, const Build& build, const Setup& setup,
                               Warnings& warnings) {
    const auto warn = [&](const Origin& order, std::string_view why) {
        warnings.push_back(
            Warning::at(order, "unplayable_order",
                        fmt::format("{} can never play this order: {}", character.name, why)));
    };
    const auto check_cost = [&](const auto& order) {
        const Spell& spell = setup.book[build.slots[character.slot_of(order.spell)].spell];
        const int ap = build.sheet[Stat::ap];
        if (spell.ap > ap && std::ranges::none_of(setup.book.effects, can_give_ap))
            warn(order.origin,
                 fmt::format("{} costs {} AP, and it has {}", spell.name, spell.ap, ap));
    };
    bool ended = false;
    for (const WrittenPriority& order : character.priorities) {
        if (ended)
            warn(order.origin, "a priority before it always ends the turn");
        else if (is_cast(order.kind))
            check_cost(order);
        ended = ended || (order.kind == PriorityKind::end_turn && order.when.is_null());
    }
    const std::optional<int> cap = setup.options.round_cap;
    for (const WrittenScriptLine& line : character.script) {
        if (cap && line.turn > *cap)
            warn(line.origin, fmt::format("its turn comes after the round cap of {}", *cap));
        else if (line.kind != ScriptKind::walk)
            check_cost(line);
    }
}

bool resists(const Build& build) {
    for (std::size_t i = 0; i < stat_infos.size(); ++i)
        if (is_resistance(static_cast<Stat>(i)) && build.sheet.values[i] > 0) return true;
    return false;
}

bool lessens_damage(const Effect& effect) {
    const auto* boost = effect.as<BoostEffect>();
    return effect.is<ArmourEffect>() || (boost && is_resistance(boost->stat));
}

bool changes_points(const Effect& effect) {
    const auto* boost = effect.as<BoostEffect>();
    return effect.is<RemovalEffect>() || (boost && is_one_of(boost->stat, Stat::ap, Stat::mp));
}

bool is_entry_glyph(const Effect& effect) {
    const auto* glyph = effect.as<GlyphEffect>();
    return glyph && glyph->trigger == GlyphTrigger::entry;
}

bool uses_default_behaviour(const Build& build) {
    return build.priorities.empty() ||
           std::ranges::contains(build.priorities, PriorityKind::default_behaviour,
                                 &Priority::kind);
}

bool weapon_covers_wielder(const Build& build, const Spellbook& book) {
    const Spell& weapon = book[build.slots.back().spell];
    return weapon.range.least <= (weapon.area.shape == grid::AreaShape::bar ? 0 : weapon.area.size);
}

// Only an order aims a spell so that it covers its own caster.
bool can_fell_itself(const Build& build, const Spellbook& book) {
    const bool has_orders = !build.script.empty() || !build.priorities.empty();
    return std::ranges::any_of(book.effects, [&](const Effect& effect) {
        if (!effect.is<DamageEffect, PushEffect>() ||
            !std::ranges::contains(build.slots, effect.spell, &KnownSpell::spell))
            return false;
        const Spell& spell = book[effect.spell];
        return effect.on == Recipients::caster || (effect.on != Recipients::enemies && has_orders &&
                                                   spell.area.size > 0 && !spell.weapon);
    });
}

void mark_idle_ties(Remarks& remarks, const FightView& opening) {
    const auto tied = [&](FighterId a, FighterId b) {
        return opening.build_of(a).initiative == opening.build_of(b).initiative;
    };
    const auto has_tie = [&](const FighterList& team) {
        return std::ranges::adjacent_find(team, tied) != team.end();
    };
    const FighterList left = opening.by_initiative(Side::left);
    const FighterList right = opening.by_initiative(Side::right);
    remarks.applies_if(rule::order_tie, has_tie(left) || has_tie(right));
    remarks.applies_if(rule::first_turn, tied(left[0], right[0]));
}

void restate_rules(const Options& options, Remarks& remarks) {
    remarks.restate_if(
        rule::removal, options.wisdom_divisor != Options{}.wisdom_divisor,
        fmt::format("Rolled point by point: 50% × removal ÷ dodge × the target's current points ÷ "
                    "its total, held between 10% and 90%. Each score is Wisdom ÷ {} plus gear.",
                    options.wisdom_divisor));
    remarks.restate_if(listed_in(rule::others, "heal"), options.heals == HealsUse::intelligence,
                       "The roll is raised by Intelligence alone, as on fan servers, and the heal "
                       "bonus is added.");
}

} // namespace

Remarks remarks_on(const WrittenFight& scenario, const Setup& setup) {
    const Spellbook& book = setup.book;
    const auto any_build = [&](const auto& is) { return std::ranges::any_of(setup.builds, is); };
    const auto any_effect = [&](const auto& is) { return std::ranges::any_of(book.effects, is); };
    const auto pushes = [](const Effect& effect) { return effect.is<PushEffect>(); };
    const auto pushes_out_of_line = [&](const Effect& effect) {
        const Spell& spell = book[effect.spell];
        return pushes(effect) && (!spell.line || spell.area.size > 1);
    };

    Remarks remarks{.unmodelled = {"Summons, traps, states such as Telefrag and Rooted, and the "
                                   "time limit of a turn are left out."}};
    for (std::size_t i = 0; i < scenario.fighters.size(); ++i)
        warn_of_unplayable_orders(scenario.fighters[i], setup.builds[i], setup, remarks.warnings);
    mark_idle_ties(remarks, {setup, setup.opening});
    remarks.applies_if(rule::own_weapon, any_build([&](const Build& build) {
                           return weapon_covers_wielder(build, book);
                       }));
    remarks.applies_if(rule::erosion_floor, any_build(resists) || any_effect(lessens_damage));
    remarks.applies_if(rule::points_in_hand, setup.builds.size() > 2 && any_effect(changes_points));
    remarks.applies_if(rule::own_fall,
                       any_build([&](const Build& build) { return can_fell_itself(build, book); }));
    remarks.applies_if(rule::push_entry, any_effect(pushes) && any_effect(is_entry_glyph));
    remarks.applies_if(rule::push_diagonal, any_effect(pushes_out_of_line));
    remarks.applies_if(rule::pods, false); // they are shown, and bear on no fight
    remarks.applies_if(rule::default_behaviour, any_build(uses_default_behaviour));
    remarks.applies_if(rule::round_cap, setup.options.round_cap.has_value());
    restate_rules(setup.options, remarks);
    return remarks;
}

} // namespace rollscope::dofus
