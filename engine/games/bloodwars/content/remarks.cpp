// What a set-up says about how far its results can be trusted.
#include "engine/games/bloodwars/parts.hpp"
#include "engine/games/bloodwars/rulebook.hpp"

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
    return remarks;
}

} // namespace rollscope::bloodwars
