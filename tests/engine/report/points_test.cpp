// Shares and their differences as text. Intervals are Wilson's, worked out on paper.
#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/report/points.hpp"

#include <doctest/doctest.h>

namespace rollscope::test {
namespace {

TEST_CASE("a mean that is not zero never reads as zero") {
    CHECK(mean_text(19.74, 1) == "19.7");
    CHECK(mean_text(0.002, 1) == "<0.1");
    CHECK(mean_text(0.4, 0) == "<1");
    CHECK(mean_text(0, 1) == "-");
}

TEST_CASE("the digits of a share follow its precision, and its interval is rounded outwards") {
    CHECK(share_text(share_of(52, 100)) == "52% ± 10"); // 42.32 to 61.54
    CHECK(interval_text(share_of(52, 100)) == "42% to 62%");
    CHECK(share_text(share_of(5'180, 10'000)) == "51.8% ± 1.0"); // 50.82 to 52.78
    CHECK(interval_text(share_of(5'180, 10'000)) == "50.8% to 52.8%");
    CHECK(share_text(share_of(518'300, 1'000'000)) == "51.83% ± 0.10"); // 51.732 to 51.928
}

TEST_CASE("a rare event is not 0%, and what nearly always happens is not 100%") {
    CHECK(value_text(share_of(21, 1'000'000)) == "0.002%"); // 0.00137 to 0.00321
    CHECK(interval_text(share_of(21, 1'000'000)) == "0.001% to 0.004%");
    CHECK(value_text(share_of(999'979, 1'000'000)) == "99.998%");
    CHECK(interval_text(share_of(999'979, 1'000'000)) == "99.996% to 99.999%");
    CHECK(percent(0.00002, 1) == "0.002%");
    CHECK(percent(0.9996, 0) == "99.96%");
    CHECK(percent(0.995, 0) == "99.5%");
    CHECK(percent(0.7 + 0.1 + 0.1 + 0.1) == "100%");
    CHECK(whole_points(0.004) == "<1");
    CHECK(whole_points(0.996) == ">99");
}

TEST_CASE("none of the fights, or all of them, still has its interval") {
    // z² ÷ (n + z²) = 0.3827%
    CHECK(share_text(share_of(0, 1'000)) == "0% (0% to 0.39%)");
    CHECK(share_text(share_of(1'000, 1'000)) == "100% (99.61% to 100%)");
    CHECK(share_text({1, 1, 1}) == "100%");
}

TEST_CASE("no printed share, interval or margin claims more than was measured") {
    const auto read = [](std::string_view text) {
        return double_from(text.substr(0, text.find('%'))).value() / 100;
    };
    for (const std::int64_t total : {1, 2, 7, 200, 2'000, 20'000, 1'000'000, 1'000'000'000}) {
        for (const std::int64_t count :
             {std::int64_t{0}, std::int64_t{1}, total / 3, total - 1, total}) {
            const Share share = share_of(count, total);
            const std::string interval = interval_text(share);
            CAPTURE(interval);
            const auto ends = split(interval, ' ');
            CHECK(read(ends[0]) <= share.low + 1e-12);
            CHECK(read(ends[2]) >= share.high - 1e-12);
            CHECK(read(split(margin_text(share), ' ')[1]) >= share.margin());
            for (const double figure : {read(value_text(share)), read(ends[0])})
                CHECK((figure == 0) == (count == 0));
            for (const double figure : {read(value_text(share)), read(ends[2])})
                CHECK((figure == 1) == (count == total));
        }
    }
}

TEST_CASE(
    "a difference has a margin above zero, and an end that is not zero does not read as zero") {
    CHECK(with_margin({0.031, 0.0269, 0.0351}) == "+3.1 ± 0.5");
    CHECK(with_margin({0, -0.000003, 0.000003}) == "0.0000 ± 0.0003");
    CHECK(with_margin({-0.0001, -0.0051, 0.0049}) == "0.0 ± 0.5");
    CHECK(interval_text(Change{-0.005, -0.00981, -0.00019}) == "95% interval: −1.0 to −0.01");
}

} // namespace
} // namespace rollscope::test
