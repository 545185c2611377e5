// The slots of gear, and what every weapon of a type does, from DQIX/Grotto-Searcher.
#pragma once

#include "engine/games/dq9/content/skill.hpp"

namespace rollscope::dq9 {

// `armour` is for pieces that do not say where they are worn, and holds any number, as `talent`
// does.
enum class GearSlot : std::uint8_t {
    weapon,
    shield,
    head,
    torso,
    arms,
    legs,
    feet,
    armour,
    accessory,
    talent
};
constexpr auto names_of(GearSlot) {
    return names("weapon", "shield", "head", "torso", "arms", "legs", "feet", "armour", "accessory",
                 "talent");
}

constexpr bool is_armour_slot(GearSlot slot) {
    return slot >= GearSlot::head && slot <= GearSlot::feet;
}

constexpr std::string_view wand_type = "wand";

struct WeaponType {
    std::string_view key;
    std::string_view family;  // that it is good against
    Reach reach = Reach::one; // of the plain attack
};

constexpr float weapon_family_factor = 1.1F;

constexpr auto weapon_types = std::to_array<WeaponType>({
    {"sword", "dragon"},
    {"spear", "beast"},
    {"bow", "bird"},
    {"axe", "plant"},
    {"knife", "bug"},
    {"claws", "machine"},
    {"staff", "zombie"},
    {wand_type, "demon"},
    {"fan", "aquatic"},
    {"hammer", "material"},
    {"whip", "humanoid", Reach::group},
    {"boomerang", "", Reach::all},
});

// One that the game lacks has no family, and reaches one foe.
constexpr WeaponType weapon_type(std::string_view key) {
    const auto found = std::ranges::find(weapon_types, key, &WeaponType::key);
    return found == weapon_types.end() ? WeaponType{} : *found;
}

} // namespace rollscope::dq9
