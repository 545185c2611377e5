// Arithmetic that writes its own steps, and how its figures read.
#include "engine/base/figures.hpp"
#include "engine/sim/derivation.hpp"

#include <doctest/doctest.h>

#include <limits>

namespace rollscope::test {
namespace {

using Noted = Derivation<double, Notes::on>;

template <class Number, Notes Kind>
Number worked_example() {
    Derivation<Number, Kind> divisor{"Divisor", 2, Unit::factor};
    divisor.add("More", 1);
    Derivation<Number, Kind> result{"Start", 10, Unit::amount};
    result.add("Add", 5)
        .subtract("Subtract", 4)
        .divide("Divide", std::move(divisor))
        .multiply("Multiply", 100)
        .at_least("Floor", 0)
        .at_most("Ceiling", 1000);
    return result.value();
}

TEST_CASE("notes on and off give the same number, in the game's own number type") {
    CHECK(worked_example<int, Notes::on>() == 300); // 11 / 3 is 3
    CHECK(worked_example<int, Notes::off>() == 300);
    CHECK(worked_example<float, Notes::on>() == 11.0F / 3.0F * 100.0F);
    CHECK(worked_example<float, Notes::off>() == 11.0F / 3.0F * 100.0F);
    CHECK(worked_example<double, Notes::on>() == 11.0 / 3.0 * 100.0);
    CHECK(worked_example<double, Notes::off>() == 11.0 / 3.0 * 100.0);
}

TEST_CASE("with notes off a derivation is only its number") {
    CHECK(sizeof(Derivation<float, Notes::off>) == sizeof(float));
    CHECK(Derivation<double, Notes::off>{"Start", 1, Unit::amount}.add("Add", 1).steps().empty());
}

TEST_CASE("each step holds its operation, its operand and the running result") {
    Noted result{"Start", 6, Unit::amount};
    result.add("Add", 0.25)
        .square_root("Root")
        .round_down("Down")
        .at_least("Floor", 9)
        .at_most("Ceiling", 8);
    CHECK(result.steps() == Steps{{"Start", Op::start, 6, 6},
                                  {"Add", Op::add, 0.25, 6.25},
                                  {"Root", Op::square_root, 0, 2.5},
                                  {"Down", Op::round_down, 0, 2},
                                  {"Floor", Op::at_least, 9, 9},
                                  {"Ceiling", Op::at_most, 8, 8}});
}

TEST_CASE("a step that changes nothing is not written") {
    Noted result{"Start", 6, Unit::amount};
    result.add("a", 0)
        .subtract("b", 0)
        .multiply("c", 1)
        .divide("d", 1)
        .at_least("e", 6)
        .at_most("f", 6)
        .round_down("g");
    CHECK(result.steps().size() == 1);
}

TEST_CASE("an operand that was worked out keeps its steps as parts, and a bare one does not") {
    Noted factor{"Base", 1, Unit::rate};
    factor.add("Bonus", 0.5);
    Noted result{"Start", 4, Unit::amount};
    const Steps steps =
        result.multiply("Worked", factor).multiply("Bare", Noted{"Two", 2, Unit::factor}).steps();
    CHECK(steps.at(1).parts ==
          Steps{{"Base", Op::start, 1, 1, Unit::rate}, {"Bonus", Op::add, 0.5, 1.5, Unit::rate}});
    CHECK(steps.at(2).parts.empty());
    CHECK(result.value() == 12);
}

TEST_CASE("rounding down goes toward zero") {
    CHECK(Noted{"Start", -2.9, Unit::amount}.round_down("Down").value() == -2);
}

TEST_CASE("thousands are grouped with commas") {
    CHECK(grouped(0) == "0");
    CHECK(grouped(-999) == "-999");
    CHECK(grouped(1000) == "1,000");
    CHECK(grouped(-264'000) == "-264,000");
    CHECK(grouped(std::numeric_limits<std::int64_t>::min()) == "-9,223,372,036,854,775,808");
}

TEST_CASE("a decimal has no trailing zeros and no negative zero") {
    CHECK(decimal(1234.5, 3) == "1,234.5");
    CHECK(decimal(100, 2) == "100");
    CHECK(decimal(100, 0) == "100");
    CHECK(decimal(999.999, 2) == "1,000");
    CHECK(decimal(0.123456, 6) == "0.123456");
    CHECK(decimal(-0.001, 2) == "0");
}

TEST_CASE("a figure reads by its unit") {
    CHECK(figure(0.45, Unit::rate) == "45%");
    CHECK(figure(0.258125, Unit::rate) == "25.81%");
    CHECK(figure(475'566.54, Unit::amount) == "475,567");
    CHECK(figure(153.2129, Unit::amount) == "153.21");
    CHECK(figure(1.3145, Unit::factor) == "1.3145");
    CHECK(counted(1, "turn") == "1 turn");
    CHECK(counted(1000, "turn") == "1,000 turns");
}

TEST_CASE("a step reads as what it does to the result") {
    CHECK(operation({"", Op::add, 0.508, 0, Unit::rate}) == "+ 50.8%");
    CHECK(operation({"", Op::add, -5}) == "− 5");
    CHECK(operation({"", Op::subtract, -5}) == "+ 5");
    CHECK(operation({"", Op::multiply, 1.263, 0, Unit::rate}) == "× 1.263");
    CHECK(operation({"", Op::divide, 1.14}) == "÷ 1.14");
    CHECK(operation({"", Op::at_least, 0, 0, Unit::rate}) == "≥ 0%");
}

} // namespace
} // namespace rollscope::test
