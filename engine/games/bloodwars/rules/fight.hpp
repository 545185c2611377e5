// What each rule is given, and the rules that other files call.
#pragma once

#include "engine/games/bloodwars/rulebook.hpp"
#include "engine/games/bloodwars/setup.hpp"
#include "engine/sim/fight.hpp"
#include "engine/sim/fight_kind.hpp"

namespace rollscope::bloodwars::inline ROLLSCOPE_FIGHT_KIND {

using Fight = FightOf<Setup, notes>;

// Playback times. They are for the eye and change no result.
namespace pause {
constexpr Time before_round{400};
constexpr Time until_blow{420};
constexpr Time after_blow{380};
} // namespace pause

// rounds.cpp
void advance(Fight& fight);
void set_attacks(Fight& fight, FighterId id, int count);

// blows.cpp
void take_turn(Fight& fight, FighterId id);

} // namespace rollscope::bloodwars::inline ROLLSCOPE_FIGHT_KIND
