#include "engine/timeline/step.hpp"

#include "engine/base/figures.hpp"

#include <cmath>

namespace rollscope {

std::string figure(double number, Unit unit) {
    if (unit == Unit::rate) return percent(number);
    const double size = std::abs(number);
    if (size >= 1000) return decimal(number, 0);
    return decimal(number, unit == Unit::factor || size < 10 ? 4 : 2);
}

std::string operation(const Step& step) {
    switch (step.op) {
    case Op::start: return figure(step.operand, step.unit);
    case Op::add:
    case Op::subtract: {
        const bool rises = (step.op == Op::add) == (step.operand > 0);
        return (rises ? "+ " : "− ") + figure(std::abs(step.operand), step.unit);
    }
    case Op::multiply: return "× " + figure(step.operand, Unit::factor);
    case Op::divide: return "÷ " + figure(step.operand, Unit::factor);
    case Op::at_least: return "≥ " + figure(step.operand, step.unit);
    case Op::at_most: return "≤ " + figure(step.operand, step.unit);
    case Op::round_down:
    case Op::round_up: return "";
    case Op::square_root: return "√";
    }
    return "";
}

} // namespace rollscope
