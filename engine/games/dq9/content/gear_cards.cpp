// Gear as a player reads it.
#include "engine/games/dq9/parts.hpp"

#include <fmt/format.h>

namespace rollscope::dq9 {

namespace {

// A line for each figure that is given. `line_of` takes the figure's name in words, and the figure.
template <Named Key>
void add_figure_lines(Card& card, const Defences::Figures<Key>& figures, const auto& line_of) {
    for (std::size_t i = 0; i < count_of<Key>; ++i) {
        if (!figures.items[i]) continue;
        std::string name{all_names<Key>[i]};
        std::ranges::replace(name, '_', ' ');
        card.lines.push_back(line_of(name, *figures.items[i]));
    }
}

} // namespace

Card card_of(const GearEntry& gear) {
    constexpr auto talents =
        names("Twice the evasion under 8% HP", "Twice the critical chance under 25% HP",
              "With a shield, blocks every monster critical and desperate attack",
              "With a wand, regains MP each round", "Twice the chance to steal");
    const auto points = [](const std::string& name, double bonus) {
        return fmt::format("{} +{}%", name, bonus);
    };
    const auto taken = [](const std::string& name, double share) {
        return fmt::format("Takes {}% of {}", share, name);
    };
    Card card = plain_card(gear, EntryKind::passive, gear.key,
                           gear.type.empty() ? std::string{name_of(gear.slot)} : gear.type);
    if (gear.stats != Sheet{}) card.lines.push_back(bonuses_text(gear.stats.values, stat_infos));
    add_figure_lines<Bonus>(card, gear.defences.bonuses, points);
    add_figure_lines<Element>(card, gear.defences.elements, taken);
    add_figure_lines<Hazard>(card, gear.defences.hazards, taken);
    if (!gear.family.empty())
        card.lines.push_back(fmt::format("×{} on the {} family", gear.family_factor, gear.family));
    const WeaponType type = weapon_type(gear.type);
    if (!type.family.empty() && type.family != gear.family)
        card.lines.push_back(
            fmt::format("×{} on the {} family", weapon_family_factor, type.family));
    if (type.reach != Reach::one)
        card.lines.emplace_back(type.reach == Reach::all ? "Attack reaches all foes"
                                                         : "Attack reaches a group");
    if (gear.regeneration > 0)
        card.lines.push_back(fmt::format("{} HP each round", gear.regeneration));
    if (gear.talent) card.lines.emplace_back(talents[index(*gear.talent)]);
    return card;
}

} // namespace rollscope::dq9
