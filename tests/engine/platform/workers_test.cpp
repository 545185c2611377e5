// Work that is spread over threads is all done, and its failures reach the caller.
#include "engine/platform/workers.hpp"

#include <doctest/doctest.h>

#include <new>
#include <vector>

namespace rollscope::test {
namespace {

TEST_CASE("each task is done once, though more threads are asked for than there are cores") {
    std::vector<int> calls(available_threads() + 100);
    CHECK(Workers{calls.size()}.run(calls.size(), [&](std::size_t task) { ++calls[task]; }) ==
          calls.size());
    CHECK((calls == std::vector<int>(calls.size(), 1)));
}

TEST_CASE("work gives way where it could stop, and what is done meanwhile is not stopped with it") {
    static std::stop_source source;
    static int ways = 0;
    const auto give_way = [] {
        if (++ways == 3) source.request_stop();
        stop_point();
    };
    int steps = 0;
    run_giving_way(give_way, [&] {
        CHECK(run_until_stopped({}, stop_point));
        CHECK(ways == 0);
        CHECK_FALSE(run_until_stopped(source.get_token(), [&] {
            for (; steps < 10; ++steps) stop_point();
        }));
    });
    CHECK(steps == 2);
    CHECK(ways == 3);
}

TEST_CASE("a lack of memory on any thread is thrown to the caller") {
    CHECK_THROWS_AS(Workers{}.run(8, [](std::size_t) { throw std::bad_alloc{}; }), std::bad_alloc);
}

TEST_CASE("stopped workers count the first tasks up to one that was cut short") {
    std::stop_source source;
    const auto stop_in_the_sixth = [&](std::size_t task) {
        if (task != 5) return;
        source.request_stop();
        stop_point();
    };
    CHECK(Workers{1, source.get_token()}.run(100, stop_in_the_sixth) == 5);
    CHECK(Workers{2, source.get_token()}.run(100, stop_in_the_sixth) == 0);
}

TEST_CASE("work with a token of its own is not stopped by an outer one, which holds again after") {
    std::stop_source source;
    source.request_stop();
    bool inner_finished = false;
    CHECK_FALSE(run_until_stopped(source.get_token(), [&] {
        inner_finished = run_until_stopped({}, stop_point);
        stop_point();
    }));
    CHECK(inner_finished);
    CHECK_NOTHROW(stop_point());
}

} // namespace
} // namespace rollscope::test
