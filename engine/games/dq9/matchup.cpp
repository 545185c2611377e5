#include "engine/games/dq9/rules/fight.hpp"
#include "engine/sim/steps.hpp"

template void rollscope::play_steps(dq9::Fight&, const Steering<dq9::Setup>&);
