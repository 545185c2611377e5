#include "engine/games/bloodwars/rules/fight.hpp"
#include "engine/sim/steps.hpp"

template void rollscope::play_steps(bloodwars::Fight&, const Steering<bloodwars::Setup>&);
