#include "engine/core/figures.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope {
namespace {

std::string with_commas(std::string digits) {
    const std::size_t first = digits.starts_with('-') ? 1 : 0;
    for (std::size_t at = std::min(digits.find('.'), digits.size()); at > first + 3;)
        digits.insert(at -= 3, ",");
    return digits;
}

} // namespace

std::string grouped(std::int64_t number) { return with_commas(fmt::to_string(number)); }

std::string decimal(double number, int max_decimals) {
    std::string digits = fmt::format("{:.{}f}", number, max_decimals);
    if (digits.contains('.')) {
        digits.erase(digits.find_last_not_of('0') + 1);
        if (digits.ends_with('.')) digits.pop_back();
    }
    return digits == "-0" ? "0" : with_commas(std::move(digits));
}

std::string percent(double fraction, int max_decimals) {
    return decimal(fraction * 100, max_decimals) + "%";
}

std::string fixed_percent(double fraction, int decimals) {
    return fmt::format("{:.{}f}%", fraction * 100, decimals);
}

std::string figure(double number, Unit unit) {
    if (unit == Unit::rate) return percent(number);
    const double size = std::abs(number);
    if (size >= 1000) return decimal(number, 0);
    return decimal(number, unit == Unit::factor || size < 10 ? 4 : 2);
}

std::string with_sign(std::int64_t number) {
    return (number < 0 ? "−" : "+") + grouped(std::abs(number));
}

std::string span_text(std::int64_t least, std::int64_t most) {
    return least == most ? grouped(least) : grouped(least) + "–" + grouped(most);
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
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
