// Scenario format 1. No other code knows it.
#pragma once

#include "engine/scenario/catalogue.hpp"

namespace rollscope {

// Turns a scenario of format 1 into format 2, and leaves any other alone. It drops what is gone,
// and writes out what format 1 meant where format 2 would refuse it or read it otherwise. The
// warnings say what it dropped, and which doubtful values it kept. `base` is the content that the
// scenario's own is added to.
Warnings migrate(Value& written, const Game& game, const Content& base, Problems& problems);

} // namespace rollscope
