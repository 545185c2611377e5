// One step of the working out of a number, as a timeline keeps it.
#pragma once

#include "engine/base/names.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace rollscope {

enum class Op : std::uint8_t {
    start,
    add,
    subtract,
    multiply,
    divide,
    at_least,
    at_most,
    round_down, // toward zero, after adding the operand
    round_up,
    square_root
};
constexpr auto names_of(Op) {
    return names("start", "add", "subtract", "multiply", "divide", "at_least", "at_most",
                 "round_down", "round_up", "square_root");
}

// How a number reads: 494,000 or 45% or 1.263.
enum class Unit : std::uint8_t { amount, rate, factor };
constexpr auto names_of(Unit) { return names("amount", "rate", "factor"); }

struct Step {
    std::string label;
    Op op = Op::start;
    double operand = 0;
    double value = 0; // the running result after this step
    Unit unit = Unit::amount;
    std::vector<Step> parts; // how the operand was worked out, where it was

    bool operator==(const Step&) const = default;
};

using Steps = std::vector<Step>;

std::string figure(double number, Unit unit);

// What a step does: "× 1.263", "+ 50.8%", "≥ 0%".
std::string operation(const Step& step);

} // namespace rollscope
