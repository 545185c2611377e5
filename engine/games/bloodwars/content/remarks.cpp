// What a set-up says about how far its results can be trusted.
#include "engine/games/bloodwars/parts.hpp"
#include "engine/games/bloodwars/rulebook.hpp"

#include <fmt/format.h>

namespace rollscope::bloodwars {
namespace {

Warnings modifiers_off_moria(const Ambush& scenario) {
    Warnings warnings;
    if (scenario.rules.server == Server::moria || scenario.rules.other_factor) return warnings;
    for (const Vampire& vampire : scenario.fighters)
        for (const Worn& worn : vampire.weapons)
            if (*worn.modifier != 1)
                warnings.push_back(Warning::at(worn.modifier.origin, "server",
                                               "the modifier counts, but only Moria has such "
                                               "weapons; for its hit formula write "
                                               "server = \"moria\" under [rules]"));
    return warnings;
}

bool has_bonus(const Build& build, Stat stat) {
    return build.sheet[stat] != 0 || std::ranges::any_of(build.hands, [&](const Hand& hand) {
               return hand.weapon.bonuses[stat] != 0;
           });
}

bool has_fine_gear(const Vampire& vampire) {
    const auto fine = [](const Worn& worn) { return worn.quality != Quality::plain; };
    return std::ranges::any_of(vampire.weapons, fine) || std::ranges::any_of(vampire.armour, fine);
}

void restate_rules(const Options& options, Remarks& remarks) {
    const Options usual;
    const bool shifts = options.luck_rule == LuckRule::shift;
    const bool exact = options.luck_rounding == LuckRounding::exact;
    remarks.restate_if(rule::initiative, options.initiative == Initiative::highest,
                       "After every blow, the highest Agility plus Perception among those with "
                       "attacks left strikes next. Equal scores draw lots.");
    remarks.restate_if(rule::hit, shifts || options.factor() != usual.factor(),
                       fmt::format("(70 + {0} × own skill + accuracy) × the legendary modifier, "
                                   "less {0} × the enemy's skill, {1}. Skill is Agility in melee, "
                                   "Perception for a gun, and both for a ranged weapon.",
                                   options.factor(),
                                   shifts ? "held within its limits and then shifted by luck"
                                          : "within the limits that luck sets"));
    remarks.restate_if(listed_in(rule::others, "luck-ceiling"), shifts,
                       "The hit chance is at most 90% before a fifth of the gap in luck is added, "
                       "as in the guide's own example.");
    remarks.restate_if(listed_in(rule::others, "luck-floor"),
                       shifts || exact || options.hit_floor != usual.hit_floor,
                       fmt::format("The hit chance is at least {}% {}. That fifth is {}.",
                                   options.hit_floor,
                                   shifts ? "before a fifth of the gap in luck is added"
                                          : "plus a fifth of the gap in luck",
                                   exact ? "not rounded" : "cut toward zero"));
    remarks.restate_if(
        listed_in(rule::others, "first-blow-lost"), options.first_blow == FirstBlow::first_hit,
        "If it is dodged or misses, its bonus waits for the round's first blow that lands.");
    remarks.restate_if(rule::luck_deficit, options.luck_deficit == LuckDeficit::subtracts,
                       "A fifth of the gap is taken from the critical bonuses of items.");
    remarks.restate_if(listed_in(rule::others, "rounding"), options.defence == DefenceComes::first,
                       "The defence, rounded down, is taken off the roll and its bonuses, and the "
                       "rest is multiplied and rounded down. Damage is never under 0.");
    remarks.restate_if(
        rule::dodge_cap, options.dodge_cap != usual.dodge_cap,
        fmt::format("The general bonus and that against the kind of weapon add up, to {}% at most.",
                    options.dodge_cap));
}

} // namespace

Remarks remarks_on(const Ambush& scenario, const Setup& setup) {
    const auto& roster = setup.opening.roster;
    const auto anyone = [&](const auto& has) {
        return std::ranges::any_of(roster.everyone(), has);
    };
    const auto two_weapons = [&](FighterId id) { return setup[id].hands.size() > 1; };
    const auto has_less_luck = [&](FighterId id) {
        return has_bonus(setup[id], Stat::critical_chance) &&
               std::ranges::any_of(roster.foes_of(id), [&](FighterId foe) {
                   return setup[foe].sheet[Stat::luck] > setup[id].sheet[Stat::luck];
               });
    };
    const auto dodges = [&](FighterId id) {
        return std::ranges::any_of(
            std::array{Stat::dodge, Stat::melee_dodge, Stat::gun_dodge, Stat::ranged_dodge},
            [&](Stat stat) { return setup[id].sheet[stat] > 0; });
    };

    Remarks remarks{
        .unmodelled =
            {"Arcana, talismans, regeneration, counter-attacks and resilience are left out."},
        .warnings = modifiers_off_moria(scenario)};
    remarks.applies_if(rule::target, setup.builds.size() > 2);
    remarks.applies_if(rule::attacks, anyone(two_weapons));
    remarks.applies_if(rule::weapon_bonuses, anyone(two_weapons));
    remarks.applies_if(rule::luck_deficit, anyone(has_less_luck));
    remarks.applies_if(rule::critical_damage, anyone([&](FighterId id) {
                           return has_bonus(setup[id], Stat::critical_damage);
                       }));
    remarks.applies_if(rule::dodge_cap, anyone(dodges));
    remarks.applies_if(rule::quality_limits, std::ranges::any_of(scenario.fighters, has_fine_gear));
    restate_rules(setup.options, remarks);
    return remarks;
}

} // namespace rollscope::bloodwars
