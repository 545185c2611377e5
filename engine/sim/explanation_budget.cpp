#include "engine/sim/explanation_budget.hpp"

#include <algorithm>

namespace rollscope {
namespace {

// Of one line, without its text. It is no `sizeof`, so that every build records the same.
constexpr std::size_t line_bytes = 128;

std::size_t bytes_of(const Steps& steps) {
    std::size_t bytes = 0;
    for (const Step& step : steps) bytes += line_bytes + step.label.size() + bytes_of(step.parts);
    return bytes;
}

} // namespace

void ExplanationBudget::admit(EventBody& body) {
    std::visit(
        [&](auto& event) {
            if constexpr (requires { event.steps; }) fit(event.steps);
            if constexpr (requires { event.low_steps; }) {
                fit(event.low_steps);
                fit(event.high_steps);
            }
            if constexpr (requires { event.candidates; }) fit(event.candidates);
            if constexpr (requires { event.now.modifiers; }) fit(event.now.modifiers);
        },
        body);
}

bool ExplanationBudget::has_room_for(std::size_t bytes) {
    const bool fits = bytes <= bytes_left_;
    bytes_left_ = fits ? bytes_left_ - bytes : 0;
    return fits;
}

void ExplanationBudget::fit(Steps& steps) {
    if (has_room_for(bytes_of(steps))) return;
    const double result = steps.back().value;
    steps = Steps{{left_out, Op::start, result, result, steps.front().unit}};
}

void ExplanationBudget::fit(std::vector<Alternative>& candidates) {
    std::size_t bytes = 0;
    for (const Alternative& one : candidates)
        bytes += line_bytes + one.label.size() + one.remark.size();
    if (!has_room_for(bytes)) candidates = std::vector<Alternative>{{left_out}};
}

void ExplanationBudget::fit(std::vector<StatModifier>& modifiers) {
    std::size_t bytes = 0;
    StatModifier all{left_out};
    for (const StatModifier& one : modifiers) {
        bytes += line_bytes + one.origin.size();
        all.amount += one.amount;
    }
    if (!has_room_for(bytes)) modifiers = std::vector{all};
}

} // namespace rollscope
