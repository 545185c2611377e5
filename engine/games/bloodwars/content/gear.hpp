// Weapons and armour as they are worn: with their quality and affixes.
#pragma once

#include "engine/games/bloodwars/content/written.hpp"
#include "engine/games/bloodwars/formulas/formulas.hpp"

namespace rollscope::bloodwars {

struct Item {
    const Worn& worn;
    GearEntry entry;
    std::vector<Affix> affixes; // one for each of `worn.affixes`

    Item(const Worn& as_worn, const GearEntry& gear, const Value& content);

    std::string key() const;  // "sword+perfect+horned"
    std::string name() const; // "Sword (perfect, Horned)"
    Sheet bonuses() const;
};

Weapon weapon_of(const Item& item, const WeaponEntry& entry, const WeaponClass& weapon_class);
Card card_of(const Item& item, const Weapon& weapon, const WeaponClass& weapon_class);

} // namespace rollscope::bloodwars
