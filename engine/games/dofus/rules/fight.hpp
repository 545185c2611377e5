// What each rule is given, and the rules that other files call.
#pragma once

#include "engine/games/dofus/formulas/damage.hpp"
#include "engine/games/dofus/rulebook.hpp"
#include "engine/sim/fight.hpp"
#include "engine/sim/fight_kind.hpp"

namespace rollscope::dofus::inline ROLLSCOPE_FIGHT_KIND {

using Fight = FightOf<Setup, notes>;

// Playback times. They are for the eye and change no result.
namespace pause {
constexpr Time before_turn{350};
constexpr Time step{200};
constexpr Time pushed{120};
constexpr Time jump{400};
constexpr Time until_effect{500};
constexpr Time after_effect{550};
constexpr Time idle{500};
} // namespace pause

// An event lists the cells of its area, so a wide one counts as several effects.
constexpr std::uint32_t weight_of_area(int size) { return size * size / 12; }

inline FightView view(const Fight& fight) { return {fight.setup, fight.state}; }

// Every roll of a turn is within it, whoever makes the roll.
inline DicePlace turn_place(const Fight& fight) {
    const FighterId id = *fight.state.progress.actor;
    return fight.own_place(id, axis::turn(fight.state[id].turn));
}

struct AreaTarget {
    FighterId id{};
    int distance = 0; // from the centre, before any effect has moved it
};

using AreaTargets = FixedList<AreaTarget, limit::fighters>;

// One cast, or one firing of a glyph.
struct SpellUse {
    Author author;
    DicePlace place;
    Cell centre;
    AreaTargets targets; // the nearest to the centre first
    bool critical = false;
};

// turns.cpp
void advance(Fight& fight);
TurnCommand usual_command(Fight& fight, FighterId id);
void carry_out(Fight& fight, FighterId id, const TurnCommand& command);
void give_spoils(Fight& fight);

// turn_order.cpp
void settle_order(Fight& fight);

// casting.cpp
enum class CastResult : bool { turn_goes_on, turn_lost };
CastResult cast(Fight& fight, FighterId id, CastCommand command);

// effects.cpp
void run_effects(Fight& fight, std::span<const EffectId> effects, const SpellUse& use);

// health.cpp
// Each gives the HP that were lost. `unresisted` is what erosion is counted on.
Hp wound(Fight& fight, FighterId id, Author author, Derived<notes> amount, double unresisted,
         Wound how = {});
Hp deal_damage(Fight& fight, FighterId id, Author author, const Blow& blow, bool critical);
void steal_life(Fight& fight, Author thief, Hp dealt);
void tick_poisons(Fight& fight, FighterId id);

// statuses.cpp
bool add_status(Fight& fight, FighterId id, ActiveEffect active); // false if there is no room
void change_stat(Fight& fight, FighterId id, const ActiveEffect& change, bool stolen);
void age_statuses(Fight& fight, FighterId id);
void end_statuses_of_fallen(Fight& fight, FighterId fallen);

// removal.cpp
void remove_points(Fight& fight, const RollSite& site, const RemovalEffect& removal,
                   ActiveEffect loss);

// glyphs.cpp
void lay_glyph(Fight& fight, EffectId effect, const SpellUse& use);
void age_glyphs(Fight& fight, FighterId owner);
void remove_glyphs(Fight& fight, FighterId owner);
// For a fighter who has come from the cell `left`, or with none is starting its turn.
void fire_glyphs(Fight& fight, FighterId id, std::optional<Cell> left);

// moves.cpp
void walk(Fight& fight, FighterId id, std::span<const Cell> path);
void teleport(Fight& fight, FighterId id, Cell cell);
void push(Fight& fight, const RollSite& site, const SpellUse& use, int cells);

} // namespace rollscope::dofus::inline ROLLSCOPE_FIGHT_KIND
