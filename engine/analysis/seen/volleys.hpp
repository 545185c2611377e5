// The total of an action that has several hits. One hit can change the next, so a total is never a
// sum of separate ranges: the whole action is played.
#pragma once

#include "engine/analysis/seen/survey.hpp"
#include "engine/analysis/seen/ways.hpp"

namespace rollscope::seen {

// The same action with every hit landing in that way, and its dials at `share` of their outcomes.
Volley all_landing(const Volley& volley, const Way& way, double share);

struct VolleyApproach {
    Volley nearest;
    double chance = 0; // of the number, among the plays that were drawn at random
};

// Plays the action with fresh rolls, and then goes on from the nearest total with its later rolls
// drawn again. Each `attempt` has other rolls.
VolleyApproach approach(const Volley& volley, const SeenNumber& seen, Seed attempt = 0);

} // namespace rollscope::seen
