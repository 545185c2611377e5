// What is left out of the gear that is worn, and which of the guesses on gear bear on a battle.
#include "engine/games/dq9/content/gear.hpp"
#include "engine/games/dq9/rulebook.hpp"

namespace rollscope::dq9 {

void remark_on_gear(const WrittenBattle& scenario, const Setup& setup, Remarks& remarks) {
    for (const Member& worn : scenario.content[GearEntry::collection].members())
        if (const auto gear = entry_of<GearEntry>(scenario.content, worn.key);
            !gear.unmodelled.empty())
            remarks.unmodelled.push_back(gear.name + ": " + gear.unmodelled);

    const auto anybody = [&](const auto& wanted) {
        return std::ranges::any_of(setup.starters, wanted);
    };
    const auto anybody_has = [&](Bonus bonus) {
        return anybody([&](const Build& build) { return build.bonuses[bonus] > 0; });
    };
    const bool special_weapon = std::ranges::any_of(
        scenario.content[GearEntry::collection].members(),
        [](const Member& one) { return one.value[gear_key::blows].is_table(); });
    const auto uses_gear = [](const Build& build) {
        return std::ranges::any_of(build.skills,
                                   [](const KnownSkill& known) { return known.skill->lasting; });
    };
    remarks.applies_if(listed_in(rule::others, "weapon-effects"), special_weapon);
    remarks.applies_if(listed_in(rule::others, "mp-absorption"), anybody_has(Bonus::mp_absorption));
    remarks.applies_if(listed_in(rule::others, "gear-as-item"), anybody(uses_gear));
    remarks.applies_if(listed_in(rule::others, "experience-bonus"), anybody_has(Bonus::experience));
    remarks.applies_if(rule::curse,
                       anybody([](const Build& build) { return !build.curses.empty(); }));
    remarks.applies_if(rule::spikes,
                       anybody([](const Build& build) { return !build.spikes.empty(); }));
    remarks.applies_if(rule::spell_absorption, anybody_has(Bonus::spell_absorption));
}

} // namespace rollscope::dq9
