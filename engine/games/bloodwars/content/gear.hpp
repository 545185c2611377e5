// Weapons and armour as they are worn: with their quality and affixes.
#pragma once

#include "engine/games/bloodwars/formulas/formulas.hpp"

namespace rollscope::bloodwars {

struct Item {
    const Value& content;
    const Value& worn; // {item, quality, affixes}
    const Value& entry;

    std::string key() const;  // "sword+perfect+horned"
    std::string name() const; // "Sword (perfect, Horned)"
    Quality quality() const { return worn["quality"].choice<Quality>(); }
    const std::string& category() const; // a piece of armour's slot, or a weapon's class
    Sheet bonuses() const;

    // For a weapon.
    const Value& weapon_class() const { return content["classes"][entry["class"].text()]; }
    Weapon weapon() const;
    Card card(FighterId owner) const;
};

} // namespace rollscope::bloodwars
