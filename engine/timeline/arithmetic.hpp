// What a step makes of the running result, in exact arithmetic.
#pragma once

#include "engine/timeline/step.hpp"

namespace rollscope {

double worked_out(Op op, double before, double operand);

} // namespace rollscope
