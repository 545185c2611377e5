#include "engine/sim/orders.hpp"

#include <fmt/format.h>

namespace rollscope {

OrderTerms::OrderTerms()
    : terms_{{"round", CommonMeasure::round},
             {"enemies", CommonMeasure::enemies},
             {"allies", CommonMeasure::allies}} {
    add_of_either({"hp", CommonMeasure::hp, CommonMeasure::hp_share});
}

OrderTerms& OrderTerms::add(Term term) {
    terms_.push_back(std::move(term));
    return *this;
}

OrderTerms& OrderTerms::add_of_either(const Term& term) {
    for (const bool of_target : {false, true}) {
        Term& added = terms_.emplace_back(term);
        added.name.insert(0, of_target ? "target." : "self.");
        added.variable.of_target = of_target;
        if (added.share) added.share->of_target = of_target;
    }
    return *this;
}

Condition OrderTerms::parse(const Value& text, Problems& problems) const {
    auto condition = Condition::parse(text, terms_);
    if (!condition) problems.push_back(condition.error().front());
    return std::move(condition).value_or(Condition{});
}

std::string priority_label(std::size_t number, std::string_view label) {
    return fmt::format("{}. {}", number, label);
}

std::string priority_reason(std::size_t number, const Condition& when) {
    return when.always() ? fmt::format("Priority {} is the first that is possible", number)
                         : fmt::format("Priority {}: {}", number, when.text());
}

} // namespace rollscope
