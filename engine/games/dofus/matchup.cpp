#include "engine/games/dofus/rules/fight.hpp"
#include "engine/sim/steps.hpp"

template void rollscope::play_steps(dofus::Fight&, const Steering<dofus::Setup>&);
