// A child program gets its input, and its end is noticed.
#include "engine/platform/process.hpp"
#include "tests/support/display.hpp"
#include "tests/support/process.hpp"

#include <doctest/doctest.h>

namespace rollscope::test {
namespace {

// More than a pipe holds.
std::vector<unsigned char> a_million_bytes() { return std::vector<unsigned char>(1'000'000, 'a'); }

TEST_CASE("a child reads all that is written to it, and leaves its status and its log") {
    const Scratch scratch;
    auto child = ChildProcess::start({"sh", "-c", "wc -c >&2; exit 3"}, scratch / "log").value();
    CHECK(child.write(a_million_bytes()));
    CHECK((child.finish() == 3));
    CHECK(scratch.read("log") == "1000000\n");
}

TEST_CASE("a write to a child that does not read fails, and this program lives on") {
    CHECK_FALSE(ChildProcess::start({"true"}).value().write(a_million_bytes()));
}

TEST_CASE("a child ends with its object") {
    const Scratch scratch;
    {
        const auto child =
            ChildProcess::start({"sh", "-c", "printf $$ >&2; exec sleep 1000"}, scratch / "id");
        REQUIRE(eventually([&] { return !scratch.read("id").empty(); }));
        CHECK(std::filesystem::exists("/proc/" + scratch.read("id")));
    }
    CHECK_FALSE(std::filesystem::exists("/proc/" + scratch.read("id")));
}

TEST_CASE("a program that is not on the PATH cannot be started") {
    const auto child = ChildProcess::start({"rollscope-no-such-program"});
    REQUIRE_FALSE(child.has_value());
    CHECK((child.error() == std::errc::no_such_file_or_directory));
}

} // namespace
} // namespace rollscope::test
