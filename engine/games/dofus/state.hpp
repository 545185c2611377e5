// All that changes during a fight.
#pragma once

#include "engine/base/fixed_list.hpp"
#include "engine/games/dofus/rules/status_store.hpp"
#include "engine/grid/cells.hpp"

namespace rollscope::dofus {

constexpr std::size_t most_glyphs = 16 * limit::fighters;

using Fighters = FixedList<FighterId, limit::fighters>;

struct Glyph {
    std::uint32_t instance = 0;
    Cell centre;
    EffectId effect{};
    std::uint8_t turns = 0;
    bool critical = false;
    std::uint32_t firings = 0; // this turn

    bool operator==(const Glyph&) const = default;
};

struct FighterState {
    Hp hp = 0;
    Hp max_hp = 0;
    Cell cell;
    std::array<int, 2> points{}; // unspent on its turn, and full between its turns
    int turn = 0;
    std::uint16_t script_line = 0;
    std::array<std::int16_t, most_slots> ready_at{}; // a turn of its own
    Sheet sheet;

    bool standing() const { return hp > 0; }
    int& operator[](Points which) { return points[index(which)]; }
    int operator[](Points which) const { return points[index(which)]; }
    bool operator==(const FighterState&) const = default;
};

struct TurnState {
    bool open = false;
    bool starting = false; // glyphs and poisons are acting, before the first decision
    bool scripted = false;
    bool attacked = false;
    std::uint32_t casts = 0;
    std::array<std::uint32_t, limit::fighters> escapes{}; // by the enemy who would hold it
    // By slot, then by target, the last being for an empty cell. A critical failure is no use.
    std::array<std::array<std::uint16_t, limit::fighters + 1>, most_slots> tries{};
    std::array<std::uint32_t, most_slots> uses{};
    std::array<std::array<std::uint8_t, limit::fighters>, most_slots> uses_on{};

    bool operator==(const TurnState&) const = default;
};

struct State {
    Progress progress;
    std::optional<FighterId> actor;
    Fighters order; // empty until the fight starts
    std::size_t next_in_order = 0;
    bool capped = false;
    TurnState turn;
    std::array<int, 2> standing{}; // by side
    std::uint32_t next_instance = 0;
    std::array<FighterState, limit::fighters> fighters;
    Statuses statuses;
    FixedList<Glyph, most_glyphs> glyphs;
    grid::CellSet occupied;

    FighterState& operator[](FighterId id) { return fighters[index(id)]; }
    const FighterState& operator[](FighterId id) const { return fighters[index(id)]; }
    bool operator==(const State&) const = default;
};

static_assert(sizeof(State) <= 21 * std::size_t{1024});

} // namespace rollscope::dofus
