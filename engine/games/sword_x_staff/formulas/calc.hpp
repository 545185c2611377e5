// The duel's formulas for `calc`.
#pragma once

#include "engine/sim/game.hpp"

namespace rollscope::sxs {

std::vector<Formula> formulas();

} // namespace rollscope::sxs
