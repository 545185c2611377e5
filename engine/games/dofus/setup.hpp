// All that stays the same during a fight, worked out once.
#pragma once

#include "engine/games/dofus/content/options.hpp"
#include "engine/games/dofus/content/orders.hpp"
#include "engine/games/dofus/rules/commands.hpp"
#include "engine/games/dofus/state.hpp"
#include "engine/grid/map.hpp"
#include "engine/sim/matchup.hpp"

namespace rollscope::dofus {

constexpr std::size_t largest_team = 8; // as the fight starts

// Of the action of a fighter who ends its turn with nothing cast, and of that action's card.
constexpr const char* pass_key = "pass";

// A spell or a weapon that a fighter has, and the account to which its uses go.
struct KnownSpell {
    SpellId spell{};
    Account account{};
};

struct Build {
    int level = 1;
    bool monster = false;
    Sheet sheet; // with its weapon's bonuses and its base AP and MP, and with no effect
    std::vector<StatValue> gear_modifiers; // by stat
    int initiative = 1;
    int class_rate = 100; // with its weapon
    std::vector<KnownSpell> slots;
    std::vector<Priority> priorities;
    std::vector<ScriptLine> script; // by turn

    // The guide's total, which leaves out effects.
    int total(Points points) const { return sheet[stats_of(points).count]; }
};

struct Setup : SetupOf<State, TurnCommand> {
    Options options;
    grid::Map map;
    Spellbook book;
    std::vector<Build> builds;

    const Build& operator[](BuildId id) const { return builds[index(id)]; }
    const Spell& operator[](SpellId id) const { return book[id]; }
    const Effect& operator[](EffectId id) const { return book[id]; }
    const Spell& spell_of(EffectId id) const { return book[book[id].spell]; }
};

// visible.cpp
HeldStatus shown(const Setup& setup, const ActiveEffect& active);
event::Battlefield shown(const Setup& setup, const Glyph& glyph);
FighterScene shown(const Setup& setup, const State& state, FighterId id);
std::vector<event::Battlefield> shown_battlefield(const Setup& setup, const State& state);

// rules/commands.cpp
std::vector<TurnCommand> legal_commands(const Setup& setup, const State& state, FighterId id);
DecisionOption option_of(const Setup& setup, const State& state, FighterId id,
                         const TurnCommand& command);

} // namespace rollscope::dofus
