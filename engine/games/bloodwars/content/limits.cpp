// The game's limits on an item, which `unrestricted = true` lifts.
#include "engine/games/bloodwars/content/gear.hpp"
#include "engine/games/bloodwars/parts.hpp"

#include <fmt/format.h>

namespace rollscope::bloodwars {
namespace {

// An affix that gives no position or no category is held to neither.
void check_affixes(const Item& item, Problems& problems) {
    for (std::size_t i = 0; i < item.affixes.size(); ++i) {
        const Affix& affix = item.affixes[i];
        const auto refuse = [&](const std::string& why) {
            problems.emplace_back(
                item.worn.affixes[i].origin,
                fmt::format(R"({}; take "{}" out of its affixes)", why, affix.key));
        };
        if (!affix.category.empty() && affix.category != item.entry.category)
            refuse(fmt::format("{} is an affix of {} items, and {} is a {} item", affix.name,
                               affix.category, item.entry.name, item.entry.category));
        for (const Affix& earlier : std::span{item.affixes}.first(i))
            if (earlier.key == affix.key ||
                (!affix.position.empty() && affix.position == earlier.position))
                refuse(fmt::format("an item has one prefix and one suffix at most, and {} has "
                                   "both {} and {}",
                                   item.entry.name, earlier.name, affix.name));
    }
}

void check_modifier(const Item& weapon, Problems& problems) {
    if (*weapon.worn.modifier != 1 && !is_legendary(weapon.worn.quality))
        problems.emplace_back(
            weapon.worn.modifier.origin,
            fmt::format(R"(only a legendary or epic weapon has a modifier, and {} is {}; delete )"
                        R"(the modifier, or write quality = "legendary")",
                        weapon.entry.name, name_of(weapon.worn.quality)));
}

} // namespace

Problems breaches(const Value& fighter, const Value& content) {
    const auto vampire = read_fighter<Vampire>(fighter);
    Problems problems;
    for (const Worn& worn : vampire.weapons) {
        const Item weapon{worn, entry_of<WeaponEntry>(content, worn.item), content};
        check_affixes(weapon, problems);
        check_modifier(weapon, problems);
    }
    for (const Worn& worn : vampire.armour)
        check_affixes({worn, entry_of<ArmourEntry>(content, worn.item), content}, problems);
    return problems;
}

} // namespace rollscope::bloodwars
