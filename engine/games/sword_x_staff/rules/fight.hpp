// What each rule is given, and the rules that other files call.
#pragma once

#include "engine/games/sword_x_staff/rulebook.hpp"
#include "engine/games/sword_x_staff/rules/occasion.hpp"
#include "engine/games/sword_x_staff/setup.hpp"
#include "engine/sim/fight.hpp"
#include "engine/sim/fight_kind.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {

using Fight = FightOf<Setup, notes>;
using Number = Derived<notes>;

// Playback times. They are for the eye and change no result.
namespace pause {
constexpr Time before_turn{250};
constexpr Time after_trigger{650};
constexpr Time lost_turn{700};
} // namespace pause

inline const StatusSummary& summary_of(const FighterState& fighter) {
    return fighter.summary_cache.of<notes>(fighter);
}

// The fallen do nothing and nothing more happens to them, while the fight may go on.
inline bool in_play(const Fight& fight, const FighterState& fighter) {
    return !fight.over() && fighter.standing();
}

// Off the grid this is whom a fighter aims at. The fight must be undecided.
inline FighterState& first_enemy(Fight& fight, const FighterState& fighter) {
    return fight.state[fight.state.roster.standing(other(fighter.ref.side))[0]];
}

inline DicePlace turn_place(const Fight& fight, const FighterState& fighter) {
    return fight.origin().at(fighter.turn_salt);
}

// turns.cpp
void begin_turn(Fight& fight);
void lose_turn(Fight& fight, FighterState& actor);
void end_turn(Fight& fight, FighterState& actor, bool idle);

// set_up.cpp
void play_set_up(Fight& fight);

// clock.cpp
double interval_of(const FighterState& fighter);
FighterState& next_to_act(Fight& fight);
FighterList opening_order(Fight& fight);

// cooldowns.cpp
void cool_down(Fight& fight, FighterState& fighter, int turns);
void start_cooldown(Fight& fight, FighterState& caster, std::size_t slot);
SlotSet ready_slots(const FighterState& caster);
SlotSet still_castable(const Fight& fight, const FighterState& caster, SlotSet slots);

// casting.cpp
void cast(Fight& fight, FighterState& caster, std::size_t slot, FighterState& target);

// effects.cpp: the occasion's actor uses them, through `account`, and its target is the foe.
void run_effects(Fight& fight, std::span<const Effect> effects, Account account,
                 const Occasion& occasion);

// applying.cpp
void apply_status(Fight& fight, const effect::Apply& apply, const EffectUse& use);

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
