// Which of the assumed rules can come into play in a duel.
#pragma once

#include "engine/games/sword_x_staff/setup.hpp"

namespace rollscope::sxs {

// Says in the set-up's remarks which cannot. `scenario` is the one that it was made from.
void mark_idle_assumptions(Setup& setup, const Value& scenario);

} // namespace rollscope::sxs
