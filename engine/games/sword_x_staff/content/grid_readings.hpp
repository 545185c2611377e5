// The guesses about the grid that move a fight's odds enough to be options under [rules].
#pragma once

#include "engine/schema/binding.hpp"

namespace rollscope {
struct Remarks;
}

namespace rollscope::sxs {

struct GridReadings {
    bool steps_per_cast = false;
    bool walks_blocked = true;
    bool idle_approach = false;
    bool openers_walk = false;
    bool all_keep_distance = false;
    bool last_usable_cast = true;
    bool safest_by_sum = true;
    bool sure_hits_first = true;
    bool collisions = true;
    bool wearer_among_allies = true;
    bool companions_free_cells = true;
    bool owners_face_enemy = true;
    bool companions_governed = true;
    bool fantomon_summon_stage = true;
    bool fantomon_waits = true;
    bool support_goes_on = true;
    bool support_on_main_target = true;
    bool any_hit_fills = true;
    bool gauge_empties = true;

    static const Fields<GridReadings>& fields();
};

// Rewords the rules that these readings change.
void restate_grid_rules(const GridReadings& is, Remarks& remarks);

} // namespace rollscope::sxs
