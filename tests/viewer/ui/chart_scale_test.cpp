// Where a chart puts values and ticks.
#include "viewer/ui/chart_scale.hpp"

#include <doctest/doctest.h>

using rollscope::viewer::Scale;

TEST_CASE("a scale turns values into positions and back, also beyond its ends") {
    const Scale scale{-20, 60};
    CHECK(scale.position_of(-20) == 0);
    CHECK(scale.position_of(0) == 0.25);
    CHECK(scale.position_of(100) == 1.5);
    CHECK(scale.value_at(0.75) == 40);
    CHECK(scale.value_at(-0.5) == -60);
}

TEST_CASE("a tick step is the smallest round number that makes no more parts than asked") {
    CHECK(Scale{0, 100}.round_step(10) == 10);
    CHECK(Scale{-2, 102}.round_step(10) == 20);
    CHECK(Scale{0, 23}.round_step(5) == 5);
    CHECK(Scale{0, 26}.round_step(5) == 10);
    CHECK(Scale{0, 0.09}.round_step(6) == doctest::Approx(0.02));
    CHECK(Scale{300'000, 500'000}.round_step(4) == 50'000);
}

TEST_CASE("ticks are the multiples of the step on the scale, its ends included") {
    CHECK(Scale{-2, 102}.multiples_of(50) == std::vector<double>{0, 50, 100});
    CHECK(Scale{-10, 10}.multiples_of(10) == std::vector<double>{-10, 0, 10});
    CHECK(Scale{0, 0.3}.multiples_of(0.1).size() == 4);
    CHECK(Scale{11, 19}.multiples_of(10).empty());
    CHECK_FALSE(std::signbit(Scale{-2, 102}.multiples_of(50).front())); // it would print as -0
}
