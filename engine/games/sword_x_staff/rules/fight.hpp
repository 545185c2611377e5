// What each rule is given, and the rules that other files call.
#pragma once

#include "engine/games/sword_x_staff/field.hpp"
#include "engine/games/sword_x_staff/rulebook.hpp"
#include "engine/games/sword_x_staff/rules/occasion.hpp"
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

// Whom a fighter aims at when nothing else says. The fight must be undecided.
inline FighterState& usual_enemy(Fight& fight, const FighterState& fighter) {
    return fight.state[nearest_enemy(fight.setup, fight.state, fighter)];
}

inline Viewpoint seen_from(const Fight& fight, const Occasion& occasion) {
    return {fight.setup,   fight.state, occasion.actor, occasion.target, occasion.whom(Whom::ally),
            occasion.facts};
}

inline DicePlace turn_place(const Fight& fight, const FighterState& fighter) {
    return fight.origin().at(fighter.turn_salt);
}

// turns.cpp
void begin_turn(Fight& fight);
void end_turn(Fight& fight, FighterState& actor);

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

// casting.cpp: a cast has a Coverage on the grid, and a null off it. The rule is compiled for each,
// so that the duel does not pay for the grid.
template <class How>
concept Reach = std::convertible_to<How, Coverage*>;

template <Reach How>
void cast(Fight& fight, FighterState& caster, std::size_t slot, FighterState& target, How reach);

// The first of the turn's Techniques, which is then done with unless it is recast.
template <Reach How>
void cast_next(Fight& fight, FighterState& actor, FighterState& target, How reach);

// effects.cpp: the occasion's actor uses it, through `account`, and its target is the foe.
void run_effect(Fight& fight, const Effect& effect, Account account, const Occasion& occasion);

inline void run_effects(Fight& fight, const std::vector<Effect>& effects, Account account,
                        const Occasion& occasion) {
    for (const Effect& effect : effects) run_effect(fight, effect, account, occasion);
}

// recipients.cpp
FighterList recipients_of(Fight& fight, const Effect& effect, const Occasion& occasion);
Cell centre_of(Fight& fight, Around around, const Occasion& occasion);

// applying.cpp
void apply_status(Fight& fight, const effect::Apply& apply, const EffectUse& use);
Number resisted_chance(Chance base, const EffectUse& use, bool ailment);
bool can_hold(const FighterState& unit, const StatusSpec& status, const FighterState& giver);

// With no roll.
void give_status(Fight& fight, const effect::Apply& apply, const EffectUse& use,
                 HeldAs held_as = HeldAs::given);

// auras.cpp: after anything that may change who stands in one.
void refresh_auras(Fight& fight, const Occasion& occasion);

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
