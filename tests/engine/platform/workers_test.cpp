// Work that is spread over threads is all done, and its failures reach the caller.
#include "engine/platform/workers.hpp"

#include <doctest/doctest.h>

#include <new>
#include <vector>

namespace rollscope::test {
namespace {

TEST_CASE("each worker is called once, though there are more of them than cores") {
    std::vector<int> calls(available_threads() + 100);
    run_workers(calls.size(), [&](std::size_t worker) { ++calls[worker]; });
    CHECK((calls == std::vector<int>(calls.size(), 1)));
}

TEST_CASE("a lack of memory on any thread is thrown to the caller") {
    CHECK_THROWS_AS(run_workers(8, [](std::size_t) { throw std::bad_alloc{}; }), std::bad_alloc);
}

} // namespace
} // namespace rollscope::test
