// Which value of one stat would give the number, found by setting the fight up with other values
// and playing the same blow. A mistyped stat shows this way.
#pragma once

#include "engine/analysis/seen/situations.hpp"

namespace rollscope::seen {

// Likely slips of the keys first, and then the smallest changes.
std::vector<SeenCheck::StatFit> stat_fits(const SeenRequest& request, const Situation& plain,
                                          const Workers& workers);

} // namespace rollscope::seen
