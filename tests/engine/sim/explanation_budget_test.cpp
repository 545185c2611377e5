// A recording's explanations are whole until their room is used up, and then say that they are not.
#include "engine/sim/explanation_budget.hpp"

#include <doctest/doctest.h>

namespace rollscope::test {
namespace {

TEST_CASE("past its budget an explanation keeps its result and says that it was not recorded") {
    // A line counts as 128 bytes and its text, so these two steps take 258.
    const event::Damage blow{.amount = 6,
                             .steps = {{"a", Op::start, 2, 2}, {"b", Op::multiply, 3, 6}}};
    ExplanationBudget budget{258 + 257};
    const auto admitted = [&]<class Body>(const Body& body) {
        EventBody event = body;
        budget.admit(event);
        return std::get<Body>(event);
    };
    CHECK((admitted(blow) == blow));
    CHECK((admitted(blow).steps == Steps{{"Not recorded", Op::start, 6, 6}}));

    const auto decision = admitted(event::Decision{.choice = "Pass", .candidates = {{"Pass"}}});
    CHECK(decision.choice == "Pass");
    CHECK(decision.candidates.at(0).label == "Not recorded");
    const auto stat = admitted(event::StatChange{.now = {15, {{"a", 2}, {"b", 3}}}});
    CHECK((stat.now == StatValue{15, {{"Not recorded", 5}}}));
    CHECK(admitted(event::Damage{}).steps.empty());
}

} // namespace
} // namespace rollscope::test
