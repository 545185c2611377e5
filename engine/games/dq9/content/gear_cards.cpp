// Gear as a player reads it.
#include "engine/base/figures.hpp"
#include "engine/games/dq9/content/gear.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace rollscope::dq9 {
namespace {

using CardLines = std::vector<std::string>;

// "sword, +7 attack"
std::string subtitle_of(const GearEntry& gear) {
    std::string text = gear.type.empty() ? std::string{name_of(gear.slot)} : gear.type;
    if (gear.is_stand_in()) text = "stand-in " + text;
    const auto& figures = gear.stats.values;
    const auto chief = gear.slot == GearSlot::weapon ? figures.begin() + index(Stat::attack)
                                                     : std::ranges::max_element(figures);
    if (*chief != 0)
        return fmt::format("{}, {} {}", text, with_sign(*chief),
                           stat_infos[chief - figures.begin()].label);
    const double evasion = gear.defences.bonuses[Bonus::evasion].value_or(0);
    return evasion > 0 ? fmt::format("{}, +{}% evasion", text, evasion) : text;
}

// A line for each percentage: "Takes 80% of fire, ice".
template <Named Key>
void add_taken_lines(CardLines& lines, const Defences::Figures<Key>& figures, const auto& words) {
    std::map<double, std::vector<std::string_view>> by_share;
    for (std::size_t i = 0; i < count_of<Key>; ++i)
        if (const auto& share = figures.items[i]) by_share[*share].push_back(words[i]);
    for (const auto& [share, taken] : by_share)
        lines.push_back(share == 0 ? fmt::format("Immune to {}", fmt::join(taken, ", "))
                                   : fmt::format("Takes {}% of {}", share, fmt::join(taken, ", ")));
}

void add_blow_lines(CardLines& lines, const WeaponBlows& blows) {
    if (blows.hits > 1)
        lines.push_back(fmt::format("Attack, and abilities on one foe, strike {}",
                                    blows.hits == 2 ? "twice" : counted(blows.hits, "time")));
    if (blows.element != Element::none)
        lines.push_back(fmt::format("Blows have the element {}", name_of(blows.element)));
    if (blows.drain > 0)
        lines.push_back(fmt::format("Blows heal by {} of their damage", percent(blows.drain, 0)));
    if (blows.misses > 0) lines.push_back(percent(blows.misses, 0) + " of blows miss");
    if (blows.deals_one) lines.emplace_back("Blows always deal 1, even to metal");
    if (blows.metal_bonus > 0)
        lines.push_back(fmt::format("Blows deal {} more to metal", blows.metal_bonus));
    if (blows.lowers_tension > 0)
        lines.push_back(fmt::format("Blows take {} of the foe's tension",
                                    counted(blows.lowers_tension, "tier")));
    if (blows.unblockable) lines.emplace_back("Blows cannot be blocked");
    if (blows.first) lines.emplace_back("A blow that is ordered strikes first in the round");
    for (const WrittenEffect& side_effect : blows.effects)
        lines.push_back("After Attack: " + effect_text({side_effect.what}));
}

void add_weapon_lines(CardLines& lines, const GearEntry& gear) {
    if (!gear.family.empty())
        lines.push_back(fmt::format("×{} on the {} family", gear.family_factor, gear.family));
    const WeaponType type = weapon_type(gear.type);
    if (!type.family.empty() && type.family != gear.family)
        lines.push_back(fmt::format("×{} on the {} family", weapon_family_factor, type.family));
    if (gear.reach() != Reach::one)
        lines.emplace_back(gear.reach() == Reach::all ? "Attack reaches all foes"
                                                      : "Attack reaches a group");
    if (gear.blows) add_blow_lines(lines, *gear.blows);
}

void add_wearer_lines(CardLines& lines, const GearEntry& gear) {
    if (gear.regeneration > 0) lines.push_back(fmt::format("{} HP each round", gear.regeneration));
    if (gear.spikes)
        lines.push_back(fmt::format("May return {} of the damage of a blow at close range: {}",
                                    percent(gear.spikes->share, 0),
                                    percent(gear.spikes->chance, 0)));
    if (gear.curse)
        lines.push_back(fmt::format("Cursed: {} of its wearer's {} fail",
                                    percent(gear.curse->chance, 0),
                                    gear.curse->blows_only ? "blows" : "actions"));
    if (gear.talent) lines.emplace_back(talent_text(*gear.talent));
}

} // namespace

std::string bonus_line(Bonus bonus, double points) {
    switch (bonus) {
    case Bonus::evasion: return fmt::format("Evasion +{}%", points);
    case Bonus::block: return fmt::format("Block +{}%", points);
    case Bonus::critical: return fmt::format("Critical chance +{}%", points);
    case Bonus::spell_critical: return fmt::format("Critical chance of spells +{}%", points);
    case Bonus::coup: return fmt::format("Chance of a coup de grâce +{}%", points);
    case Bonus::blow_reflection: return fmt::format("Sends back {}% of blows", points);
    case Bonus::spell_reflection: return fmt::format("Sends back {}% of spells", points);
    case Bonus::instant_death: return fmt::format("Attack may kill outright: {}%", points);
    case Bonus::mp_absorption: return fmt::format("Attack steals MP: {}% of its damage", points);
    case Bonus::spell_absorption:
        return fmt::format("Gains the MP cost of {}% of the spells that reach it", points);
    case Bonus::experience: break;
    }
    return fmt::format("Experience +{}%", points);
}

std::string_view talent_text(Talent talent) {
    constexpr auto talents =
        names("Twice the evasion under 8% HP", "Twice the critical chance under 25% HP",
              "With a shield, blocks every monster critical and desperate attack",
              "With a wand, regains MP each round", "Twice the chance to steal",
              "Allows the gear of either sex");
    static_assert(talents.size() == count_of<Talent>);
    return talents[index(talent)];
}

Card card_of(const GearEntry& gear, const Value& content) {
    constexpr auto hazards =
        names("sleep", "paralysis", "confusion", "lost turns", "dazzle", "fizzle", "poison",
              "instant death", "falls in attack", "falls in defence", "falls in agility",
              "falls in magic", "MP drain");
    static_assert(hazards.size() == count_of<Hazard>);
    Card card = plain_card(gear, EntryKind::passive, gear.key, subtitle_of(gear));
    CardLines& lines = card.lines;
    if (gear.stats != Sheet{}) lines.push_back(bonuses_text(gear.stats.values, stat_infos));
    if (gap_in_gear(content, gear.key)) lines.emplace_back("Its defence is not known");
    for (std::size_t i = 0; i < count_of<Bonus>; ++i)
        if (const auto& points = gear.defences.bonuses.items[i])
            lines.push_back(bonus_line(static_cast<Bonus>(i), *points));
    add_taken_lines<Element>(lines, gear.defences.elements, all_names<Element>);
    add_taken_lines<Hazard>(lines, gear.defences.hazards, hazards);
    add_weapon_lines(lines, gear);
    add_wearer_lines(lines, gear);
    if (gear.use) {
        const auto item = entry_of<ItemEntry>(content, **gear.use);
        const std::string element =
            item.element == Element::none ? "" : fmt::format(" ({})", name_of(item.element));
        for (const WrittenEffect& one : item.effects)
            lines.push_back(fmt::format("As an item{}, on {}: {}{}",
                                        item.basis == Basis::assumed ? " (assumed)" : "",
                                        reach_text(item.reach), effect_text({one.what}), element));
    }
    if (!gear.vocations.empty())
        lines.push_back(fmt::format("Only for: {}", fmt::join(gear.vocations, ", ")));
    if (gear.sex) lines.push_back(fmt::format("Only for {} characters", name_of(*gear.sex)));
    if (!gear.unmodelled.empty()) card.unmodelled.push_back(gear.unmodelled);
    return card;
}

} // namespace rollscope::dq9
