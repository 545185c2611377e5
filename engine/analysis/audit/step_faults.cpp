#include "engine/analysis/audit/step_faults.hpp"

#include "engine/analysis/audit/printed.hpp"
#include "engine/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace rollscope {
namespace {

using StepFault = std::optional<std::string>;

constexpr double float_error = 2.4e-7; // of a game that counts in 32 bits, as a share
constexpr double under_one = 1 - 1e-9;

// What a figure may have been before it was printed.
struct Leeway {
    double low = 0;
    double high = 0;
};

Leeway printed_as(double number, bool rate) {
    const double place = last_place_of(number);
    const double slack = place == 1 ? 0 : std::min(place, rate ? 0.01 : 0.1) / 2;
    return {number - slack, number + slack};
}

// A game may make an amount whole, in any direction, with no step that says so.
bool can_show_as(Leeway exact, double shown, bool rate) {
    const double place = rate ? std::min(last_place_of(shown), 0.01) : last_place_of(shown);
    const double slack = place * under_one + std::abs(shown) * float_error + 1e-12;
    // Between whole numbers a float's error is no excuse, as far as a float holds them all.
    if (!rate && exact.low == exact.high && std::abs(shown) < (1 << 24) && place == 1)
        return std::abs(shown - exact.low) < 1;
    return shown >= exact.low - slack && shown <= exact.high + slack;
}

Leeway leeway_after(Leeway before, const Step& step, bool rate) {
    const bool scales = is_one_of(step.op, Op::multiply, Op::divide);
    const bool rounds = is_one_of(step.op, Op::round_down, Op::round_up);
    // A factor such as 1.5 is meant as it stands.
    const Leeway operand = rounds || (scales && last_place_of(step.operand) > 0.01)
                               ? Leeway{step.operand, step.operand}
                               : printed_as(step.operand, rate);
    const auto [low, high] = std::minmax({worked_out(step.op, before.low, operand.low),
                                          worked_out(step.op, before.low, operand.high),
                                          worked_out(step.op, before.high, operand.low),
                                          worked_out(step.op, before.high, operand.high)});
    return {low, high};
}

std::string sum_in_words(double before, const Step& step) {
    const std::string left = as_logged(before);
    const std::string right = as_logged(step.operand);
    switch (step.op) {
    case Op::start: return "its operand";
    case Op::add: return left + " + " + right;
    case Op::subtract: return left + " − " + right;
    case Op::multiply: return left + " × " + right;
    case Op::divide: return left + " ÷ " + right;
    case Op::at_least: return fmt::format("the greater of {} and {}", left, right);
    case Op::at_most: return fmt::format("the lesser of {} and {}", left, right);
    case Op::round_down: return left + " rounded down";
    case Op::round_up: return left + " rounded up";
    case Op::square_root: break;
    }
    return "the square root of " + left;
}

// Whether `used` is what the steps end at.
bool ends_at(const Steps& steps, double used, bool rate) {
    return steps.empty() || can_show_as(printed_as(steps.back().value, rate), used, rate);
}

StepFault fault_along(const Steps& steps, bool of_chance) {
    Leeway running;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const Step& step = steps[i];
        const bool rate = of_chance && std::abs(step.value) <= 1;
        const auto name = [&] {
            return step.label.empty() ? fmt::format("Step {}", i + 1)
                                      : "The step " + in_quotes(step.label);
        };
        if (auto inner = fault_along(step.parts, of_chance)) return inner;
        if (!ends_at(step.parts, step.operand, false))
            return fmt::format("{} uses {}, but its parts end at {}", name(),
                               as_logged(step.operand), as_logged(step.parts.back().value));
        const Leeway shown = printed_as(step.value, rate);
        if (i == 0 && step.op != Op::start) { // it works on something that the log does not give
            running = shown;
            continue;
        }
        const Leeway exact = leeway_after(running, step, rate);
        // A quotient of whole numbers may be cut, even on the way to a chance.
        if (!can_show_as(exact, step.value, rate && (step.op != Op::divide || exact.low < 1))) {
            const double before = i == 0 ? 0 : steps[i - 1].value;
            const double due = worked_out(step.op, before, step.operand);
            return fmt::format("{} gives {}, but {} is {}", name(), as_logged(step.value),
                               sum_in_words(before, step),
                               std::isfinite(due) ? as_logged(due) : "no number");
        }
        // The game may go on from the figure that it shows, or from the one that it had.
        running = {std::min(shown.low, exact.low), std::max(shown.high, exact.high)};
    }
    return std::nullopt;
}

std::string ends_elsewhere(const Steps& steps, std::string_view what, double used) {
    return fmt::format("The {} is {}, but its steps end at {}", what, as_logged(used),
                       as_logged(steps.back().value));
}

StepFault fault_in_number(const Steps& steps, std::string_view what, double used) {
    if (auto fault = fault_along(steps, false)) return fault;
    return ends_at(steps, used, false) ? StepFault{} : ends_elsewhere(steps, what, used);
}

// Shields, the HP that there are, and zero all bound an amount with no step of their own.
StepFault fault_in_amount(const Steps& steps, std::string_view what, Hp amount, Hp absorbed,
                          bool at_limit) {
    if (auto fault = fault_along(steps, false); fault || steps.empty()) return fault;
    const auto used = static_cast<double>(amount);
    const double last = steps.back().value;
    if (ends_at(steps, used, false) ||
        ends_at(steps, used + static_cast<double>(absorbed), false) || (at_limit && last > used) ||
        (amount == 0 && last < 0))
        return std::nullopt;
    return ends_elsewhere(steps, what, used);
}

StepFault fault_in_odds(const event::Roll& roll) {
    if (roll.kind == RollKind::range) {
        if (auto fault = fault_in_number(roll.low_steps, "low end", roll.low)) return fault;
        return fault_in_number(roll.high_steps, "high end", roll.high);
    }
    if (roll.kind != RollKind::chance || roll.steps.empty()) return std::nullopt;
    if (auto fault = fault_along(roll.steps, true)) return fault;
    const double last = roll.steps.back().value;
    if (ends_at(roll.steps, roll.chance.value, true) ||
        std::clamp(last, 0.0, 1.0) == roll.chance.value)
        return std::nullopt;
    return ends_elsewhere(roll.steps, "chance", roll.chance.value);
}

} // namespace

std::optional<std::string> fault_in_steps(const Event& event, bool at_limit) {
    if (const auto* roll = event.as<event::Roll>()) return fault_in_odds(*roll);
    if (const auto* damage = event.as<event::Damage>())
        return fault_in_amount(damage->steps, "damage", damage->amount, damage->absorbed, at_limit);
    if (const auto* heal = event.as<event::Heal>())
        return fault_in_amount(heal->steps, "heal", heal->amount, 0, at_limit);
    if (const auto* reward = event.as<event::Reward>())
        return fault_in_amount(reward->steps, "reward", reward->amount, 0, false);
    if (const auto* field = event.as<event::Battlefield>()) return fault_along(field->steps, false);
    const auto* status = event.as<event::Status>();
    if (!status) return std::nullopt;
    // A shield that is renewed may add to what was left.
    return status->change == StatusChange::applied && status->held.shield > 0
               ? fault_in_amount(status->steps, "shield", status->held.shield, 0, false)
               : fault_along(status->steps, false);
}

} // namespace rollscope
