#include "engine/timeline/arithmetic.hpp"

#include <algorithm>
#include <cmath>

namespace rollscope {

double worked_out(Op op, double before, double operand) {
    switch (op) {
    case Op::start: return operand;
    case Op::add: return before + operand;
    case Op::subtract: return before - operand;
    case Op::multiply: return before * operand;
    case Op::divide: return before / operand;
    case Op::at_least: return std::max(before, operand);
    case Op::at_most: return std::min(before, operand);
    case Op::round_down: return std::trunc(before + operand);
    case Op::round_up: return std::ceil(before);
    case Op::square_root: break;
    }
    return std::sqrt(before);
}

} // namespace rollscope
