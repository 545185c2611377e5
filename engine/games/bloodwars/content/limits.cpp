// The game's limits on an item, which `unrestricted = true` lifts.
#include "engine/games/bloodwars/content/gear.hpp"
#include "engine/games/bloodwars/parts.hpp"

#include <fmt/format.h>

namespace rollscope::bloodwars {
namespace {

// An affix that gives no position or no category is held to neither.
void check_affixes(const Item& item, Problems& problems) {
    const std::string& name = item.entry["name"].text();
    const auto keys = item.worn["affixes"].items();
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const Value& affix = item.content["affixes"][keys[i].text()];
        const auto refuse = [&](const std::string& why) {
            problems.emplace_back(
                keys[i].origin(),
                fmt::format(R"({}; take "{}" out of its affixes)", why, keys[i].text()));
        };
        if (!affix["category"].is_null() && affix["category"].text() != item.category())
            refuse(fmt::format("{} is an affix of {} items, and {} is a {} item",
                               affix["name"].text(), affix["category"].text(), name,
                               item.category()));
        for (const Value& earlier : keys.first(i)) {
            const Value& other = item.content["affixes"][earlier.text()];
            const bool rivals = !affix["position"].is_null() &&
                                affix["position"].text() == other["position"].text();
            if (rivals || earlier.text() == keys[i].text())
                refuse(fmt::format("an item has one prefix and one suffix at most, and {} has "
                                   "both {} and {}",
                                   name, other["name"].text(), affix["name"].text()));
        }
    }
}

void check_modifier(const Item& weapon, Problems& problems) {
    const Value& modifier = weapon.worn["modifier"];
    if (modifier.number() != 1 && weapon.quality() < Quality::legendary)
        problems.emplace_back(
            modifier.origin(),
            fmt::format(R"(only a legendary or epic weapon has a modifier, and {} is {}; delete )"
                        R"(the modifier, or write quality = "legendary")",
                        weapon.entry["name"].text(), name_of(weapon.quality())));
}

} // namespace

Problems breaches(const Value& fighter, const Value& content) {
    Problems problems;
    for (const std::string_view kind : {"weapons", "armour"})
        for (const Value& worn : fighter[kind].items()) {
            const Item item{content, worn, content[kind][worn["item"].text()]};
            check_affixes(item, problems);
            if (kind == "weapons") check_modifier(item, problems);
        }
    return problems;
}

} // namespace rollscope::bloodwars
