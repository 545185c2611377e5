// Where a chart puts values and ticks.
#include "viewer/ui/chart_scale.hpp"

#include <doctest/doctest.h>

using rollscope::viewer::AxisScale;

TEST_CASE("a scale turns values into positions and back, also beyond its ends") {
    const AxisScale scale{-20, 60};
    CHECK(scale.position_of(-20) == 0);
    CHECK(scale.position_of(0) == 0.25);
    CHECK(scale.position_of(100) == 1.5);
    CHECK(scale.value_at(0.75) == 40);
    CHECK(scale.value_at(-0.5) == -60);
}

TEST_CASE("a tick step is the smallest round number that makes no more parts than asked") {
    CHECK(AxisScale{0, 100}.round_step(10) == 10);
    CHECK(AxisScale{-2, 102}.round_step(10) == 20);
    CHECK(AxisScale{0, 23}.round_step(5) == 5);
    CHECK(AxisScale{0, 26}.round_step(5) == 10);
    CHECK(AxisScale{0, 0.09}.round_step(6) == doctest::Approx(0.02));
    CHECK(AxisScale{300'000, 500'000}.round_step(4) == 50'000);
}

TEST_CASE("an axis of percentages is fitted to them") {
    // 40 to 60 gets a fifth more, so 38 to 62, and then 2% of that 24 at each end.
    const AxisScale middle = AxisScale::around_percentages(40, 60);
    CHECK(middle.from == doctest::Approx(37.52));
    CHECK(middle.to == doctest::Approx(62.48));
    // A flat line at 100% gets the narrowest axis, of 5 points, under it.
    const AxisScale top = AxisScale::around_percentages(100, 100);
    CHECK(top.from == doctest::Approx(94.9));
    CHECK(top.to == doctest::Approx(100.1));
    CHECK(AxisScale::around_percentages(0, 100).from == doctest::Approx(-2));
    CHECK(AxisScale::around_percentages(0, 100).to == doctest::Approx(102));
}

TEST_CASE("ticks are the multiples of the step on the scale, its ends included") {
    CHECK(AxisScale{-2, 102}.multiples_of(50) == std::vector<double>{0, 50, 100});
    CHECK(AxisScale{-10, 10}.multiples_of(10) == std::vector<double>{-10, 0, 10});
    CHECK(AxisScale{0, 0.3}.multiples_of(0.1).size() == 4);
    CHECK(AxisScale{11, 19}.multiples_of(10).empty());
    CHECK_FALSE(std::signbit(AxisScale{-2, 102}.multiples_of(50).front())); // it would print as -0
}
