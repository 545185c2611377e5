// What a set-up says about its field: the assumed rules of the grid that it can meet, or what it
// leaves out for having no grid.
#pragma once

#include "engine/games/sword_x_staff/content/repertoire.hpp"
#include "engine/games/sword_x_staff/setup.hpp"

namespace rollscope::sxs {

// `all` is of every Technique and Charm in the fight.
void remark_on_field(const Battle& scenario, const Setup& setup, const Repertoire& all,
                     Remarks& remarks);

} // namespace rollscope::sxs
