// The duel's rules, instantiated for every dice and recorder policy.
#pragma once

#include "engine/sim/matchup.hpp"

namespace rollscope::sxs {

Checked<std::shared_ptr<const Matchup>> make_duel(const Value& scenario);

} // namespace rollscope::sxs
