// A scenario and its content as they are written. schema.cpp and content_schema.cpp bind their keys
// to these members.
#pragma once

#include "engine/games/dofus/content/options.hpp"
#include "engine/games/dofus/content/orders.hpp"
#include "engine/sim/setup.hpp"

namespace rollscope::dofus {

constexpr int most_level = 1'000;

struct WrittenBounds {
    Written<int> min;
    std::optional<int> max;

    static const Fields<WrittenBounds>& fields();
};

struct WrittenEffect {
    EffectKind kind;
    WrittenBounds amount;
    std::optional<WrittenBounds> critical;
    Recipients on = Recipients::all;
    int turns = 0;
    double chance = 1;
    std::vector<WrittenEffect> glyph_effects;

    static const Cases<WrittenEffect>& fields();
};

struct WrittenArea : grid::Area {
    static const Fields<WrittenArea>& fields();
};

struct ClassEntry : ContentEntry {
    static constexpr std::string_view collection = "classes";

    std::string look;
    int rate = 90;    // with the weapons that are not in `rates`
    Keyed<int> rates; // by type of weapon
    int life_per_vitality = 1;
    int life_per_initiative = 4;
    bool any_spell = false;
    bool monster = false;

    static const Fields<ClassEntry>& fields();
};

struct WeaponType : ContentEntry {
    static constexpr std::string_view collection = "weapon_types";

    WrittenArea area;
    bool rated = true;

    static const Fields<WeaponType>& fields();
};

// What spells and weapons have in common.
struct CastableEntry : ContentEntry, CastTerms {
    Written<int> min_range;
    int range = 1;
    std::vector<WrittenEffect> effects;
};

struct WeaponEntry : CastableEntry {
    static constexpr std::string_view collection = "weapons";

    std::string type;
    int critical_bonus = 0;
    int level = 1;
    int life = 0;
    Sheet stats;

    static const Fields<WeaponEntry>& fields();
};

struct SpellEntry : CastableEntry {
    static constexpr std::string_view collection = "spells";

    std::optional<std::string> class_key;
    WrittenArea area;

    static const Fields<SpellEntry>& fields();
};

struct WrittenPriority {
    PriorityKind kind{};
    std::optional<std::string> spell;
    TargetChoice on = TargetChoice::nearest_enemy;
    bool may_walk = true;
    Value when;
    Origin origin;

    static const Cases<WrittenPriority>& fields();
};

struct WrittenScriptLine {
    ScriptKind kind{};
    int turn = 1;
    std::optional<std::string> spell;
    std::optional<Written<std::string>> target;
    std::optional<Written<Cell>> cell;
    Origin origin;

    static const Cases<WrittenScriptLine>& fields();
};

// Each stands in place of a base and all its bonuses.
struct Totals {
    std::optional<int> hp;
    std::optional<int> ap;
    std::optional<int> mp;

    std::optional<int> of(Points points) const { return points == Points::ap ? ap : mp; }

    static const Fields<Totals>& fields();
};

// The part of a fighter that the game's limits look at.
struct CharacterBasics {
    std::string class_key;
    int level = 100;
    Written<std::string> weapon;

    static const Fields<CharacterBasics>& fields();
};

struct Character : WrittenFighter {
    CharacterBasics profile;
    std::optional<Written<Cell>> cell;
    std::optional<Written<int>> hp;
    std::vector<std::string> spells;
    std::vector<WrittenPriority> priorities;
    std::vector<WrittenScriptLine> script;
    Sheet stats;
    Origin ap_origin; // in `stats`
    Totals totals;

    // An order that names no spell is for the weapon, whose slot comes after theirs.
    Slot slot_of(const std::optional<std::string>& spell) const {
        return static_cast<Slot>(spell ? std::ranges::find(spells, *spell) - spells.begin()
                                       : std::ssize(spells));
    }

    static const Fields<Character>& fields();
};

using WrittenFight = WrittenScenario<Options, Character>;

} // namespace rollscope::dofus
