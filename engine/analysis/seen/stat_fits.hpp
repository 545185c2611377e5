// Which value of one stat would give the number, found by setting the fight up with other values
// and playing the same blow. A mistyped stat shows this way.
#pragma once

#include "engine/analysis/seen/situations.hpp"

namespace rollscope::seen {

// A range that another stat might move onto the number.
struct FitAim {
    Episode episode;
    Part part;
    Span now;
    HitKind kind = HitKind::ordinary;
    int hit = 0;  // as in SeenCheck::Range
    int hits = 0; // for the total of the action that begins with that part, with any mix of kinds
};

// Likely slips of the keys first, and then the smallest changes. `plain` says which stats count.
std::vector<SeenCheck::StatFit> stat_fits(const SeenRequest& request, const Situation& plain,
                                          std::span<const FitAim> aims, const Workers& workers);

} // namespace rollscope::seen
