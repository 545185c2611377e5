// A scenario and its content as they are written. schema.cpp binds their keys to these members.
#pragma once

#include "engine/games/bloodwars/content/options.hpp"
#include "engine/games/bloodwars/content/stats.hpp"
#include "engine/sim/setup.hpp"

namespace rollscope::bloodwars {

struct WeaponClass : ContentEntry {
    static constexpr std::string_view collection = "classes";

    Family family = Family::melee;
    int hands = 1;
    double critical = 1;
    std::string look;

    static const Fields<WeaponClass>& fields();
};

// What weapons and armour have in common.
struct GearEntry : ContentEntry {
    std::string category; // a weapon's class, or a piece of armour's slot
    Sheet stats;
};

struct WeaponEntry : GearEntry {
    static constexpr std::string_view collection = "weapons";

    Written<int> min;
    int max = 0;
    int attacks = 1;
    double ignores_defence = 0;

    static const Fields<WeaponEntry>& fields();
};

struct ArmourEntry : GearEntry {
    static constexpr std::string_view collection = "armour";

    static const Fields<ArmourEntry>& fields();
};

struct Affix : ContentEntry {
    static constexpr std::string_view collection = "affixes";

    std::string position; // each is empty if it is not given
    std::string category;
    Sheet stats;

    static const Fields<Affix>& fields();
};

// A weapon or a piece of armour on a fighter.
struct Worn {
    std::string item;
    Quality quality = Quality::plain;
    Written<double> modifier{1};
    std::vector<Written<std::string>> affixes;
    Origin origin;

    static const Fields<Worn>& fields(); // a weapon's, which are armour's and one more
};

struct Vampire : WrittenFighter {
    std::vector<Worn> weapons;
    std::vector<Worn> armour;
    Sheet stats;

    static const Fields<Vampire>& fields();
};

using Ambush = WrittenScenario<Options, Vampire>;

} // namespace rollscope::bloodwars
