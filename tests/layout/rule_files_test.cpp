// A game's rules are written once, with nothing in them for the sake of speed.
#include "tests/layout/sources.hpp"

#include <doctest/doctest.h>

#include <initializer_list>

namespace rollscope::test {
namespace {

std::string uses_in_games(std::initializer_list<std::string_view> words) {
    return findings_in("engine/games", [&](std::string_view, std::string_view line) {
        for (const std::string_view word : words)
            if (line.contains(word)) return std::string{word};
        return std::string{};
    });
}

TEST_CASE("no rule file has an inlining hint or asks which recorder it runs under") {
    CHECK(uses_in_games({"noinline", "always_inline", "gnu::flatten", "__attribute__",
                         "__forceinline"}) == "");
    CHECK(uses_in_games({"== Notes::", "!= Notes::", "Notes::on ==", "Notes::off ==",
                         "ROLLSCOPE_RECORDED", "QuietRecorder", "FullRecorder"}) == "");
}

} // namespace
} // namespace rollscope::test
