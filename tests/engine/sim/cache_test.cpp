// A recorded fight does not take a cache's word.
#include "engine/sim/cache.hpp"

#include <doctest/doctest.h>

namespace rollscope::test {
namespace {

Derivation<double, Notes::on> a_quarter() { return {"Odds", 0.25, Unit::rate}; }

TEST_CASE("a stale cache throws when it is recorded, and a fresh one gives the steps") {
    CHECK(cached_chance<Notes::on>(Threshold::of({0.25}), a_quarter).notepad.steps.size() == 1);
    CHECK(cached_number<Notes::on>(0.25, a_quarter).steps().size() == 1);
    CHECK_THROWS_AS(cached_chance<Notes::on>(Threshold::of({0.5}), a_quarter), std::logic_error);
    CHECK_THROWS_AS(cached_number<Notes::on>(0.5, a_quarter), std::logic_error);
    CHECK_THROWS_AS(cached<Notes::on>(1, [] { return 2; }), std::logic_error);
}

TEST_CASE("a quiet fight does not work the formula out") {
    CHECK(cached_chance<Notes::off>(Threshold::of({0.5}), a_quarter).threshold.chance ==
          Chance{0.5});
    CHECK(cached_number<Notes::off>(0.5, a_quarter).value() == 0.5);
}

} // namespace
} // namespace rollscope::test
