// All that stays the same during a fight, worked out once.
#pragma once

#include "engine/games/dofus/state.hpp"
#include "engine/grid/map.hpp"

namespace rollscope::dofus {

struct Options {
    int round_cap = 0;
    int wisdom_divisor = 10;
    bool heals_use_percent = true;
    double experience = 0;
};

struct Build {
    FighterRef ref{};
    int level = 1;
    bool monster = false;
    Sheet opening; // its weapon's bonuses and its base AP and MP included
    int initiative = 1;
    std::vector<Spell> spells;
    std::vector<Priority> priorities;
    std::vector<ScriptLine> script; // by turn

    std::vector<Slot> supports; // by role
    std::vector<Slot> attacks;  // by worth for their AP

    Slot weapon() const { return static_cast<Slot>(spells.size() - 1); }
    const Spell& best_attack() const { return spells[attacks.front()]; }
};

struct Setup {
    Options options;
    grid::Map map;
    std::vector<Effect> effects;
    std::vector<Build> builds;
    std::array<Fighters, 2> teams;       // by side, then by falling initiative
    std::vector<std::string> spell_keys; // that `has` can name

    State opening;
    Header header;
    std::vector<AccountEntry> accounts;
    Remarks remarks;

    FighterRef ref(FighterId id) const { return builds[index(id)].ref; }
    const std::string& name(FighterId id) const { return header.fighters[index(id)].name; }
    const Build& operator[](FighterId id) const { return builds[index(id)]; }
    const Effect& operator[](EffectId id) const { return effects[index(id)]; }
    const Spell& spell_of(const Effect& effect) const {
        return (*this)[effect.author.fighter].spells[effect.slot];
    }
};

} // namespace rollscope::dofus
