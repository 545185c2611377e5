// What the formulas read of a fighter that does not change in a battle.
#pragma once

#include "engine/games/dq9/content/stats.hpp"

namespace rollscope::dq9 {

// What a weapon's blows are multiplied by against a family of monsters.
struct FamilyBonus {
    std::string family;
    float factor = 1;
};

// Of gear that may return a share of a blow's damage.
struct Spikes {
    float share = 0;
    double chance = 1;
    std::string piece; // its name
};

// Of gear that may stop its wearer's action.
struct Curse {
    double chance = 0;
    bool blows_only = false;
    std::string piece;
};

struct Profile {
    Side side{};
    int level = 1;
    Sheet sheet;
    EnumArray<Element, int> elements; // the percentage that it takes of each
    EnumArray<Hazard, int> hazards;
    EnumArray<Bonus, float> bonuses;

    // Of a party member.
    EnumArray<Talent, bool> talents;
    bool shield = false;
    int strength = 0;                        // its attack, less what gear and a weapon's tree add
    std::vector<FamilyBonus> family_bonuses; // the first that fits counts

    // Of a monster.
    std::string family;
    bool metal = false;

    bool member() const { return side == party_side; }
};

} // namespace rollscope::dq9
