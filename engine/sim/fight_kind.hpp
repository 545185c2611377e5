// A game's rule files are compiled twice: for quiet fights, which batches play, and for recorded
// ones. What they declare goes in `namespace rollscope::GAME::inline ROLLSCOPE_FIGHT_KIND`, which
// keeps the two apart.
#pragma once

#include "engine/sim/derivation.hpp"

#ifdef ROLLSCOPE_RECORDED
#define ROLLSCOPE_FIGHT_KIND recorded_fight
#else
#define ROLLSCOPE_FIGHT_KIND quiet_fight
#endif

namespace rollscope::inline ROLLSCOPE_FIGHT_KIND {

// What the rules pass to formulas, which write down their steps in a recorded fight.
#ifdef ROLLSCOPE_RECORDED
constexpr Notes notes = Notes::on;
#else
constexpr Notes notes = Notes::off;
#endif

} // namespace rollscope::inline ROLLSCOPE_FIGHT_KIND
