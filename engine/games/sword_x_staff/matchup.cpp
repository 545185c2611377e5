#include "engine/games/sword_x_staff/rules/step.hpp"
#include "engine/sim/steps.hpp"

template void rollscope::play_steps(sxs::Fight&, const Steering<sxs::Setup>&);
