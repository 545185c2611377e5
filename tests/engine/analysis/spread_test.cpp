// The totals, the interval and the bars of a measure.
#include "engine/analysis/odds/spread.hpp"
#include "engine/analysis/statistics.hpp"
#include "engine/sim/place.hpp"

#include <doctest/doctest.h>

using namespace rollscope;

namespace {

const Measure a_count;
const Measure a_margin{.is_share = true, .is_signed = true};

Spread spread_of(const std::vector<std::int64_t>& values) {
    Spread spread;
    for (Seed seed = 1; const std::int64_t ticks : values) spread.add(seed++, ticks);
    return spread;
}

} // namespace

TEST_CASE("the spread of a measure is the same however it is split, and stays small") {
    Spread whole;
    std::array<Spread, 4> parts;
    for (Seed seed = 1; seed <= 3'000; ++seed) {
        // Each part has a range of its own, and so a width.
        const auto ticks = static_cast<std::int64_t>(mix(seed) % (50ULL << seed % 4 * 9)) - 700;
        whole.add(seed, ticks);
        parts[seed % 4].add(seed, ticks);
    }
    for (const auto& order : {std::array{0, 1, 2, 3}, {3, 2, 1, 0}, {2, 0, 3, 1}}) {
        Spread merged;
        for (const int part : order) merged.merge(parts[part]);
        CHECK(merged == whole);
    }
    CHECK(whole.is_sound());
    CHECK(std::ssize(whole.cells) <= Spread::most_cells);
}

TEST_CASE("the bars of a measure are single values or round ranges") {
    const auto few = bars_of(spread_of({5, 3, 5}), a_count);
    REQUIRE(few.size() == 3);
    CHECK(few[1].fights.count == 0);
    CHECK(few[2].label(a_count) == "5");
    CHECK(few[2].fights == Bin{2, 1});

    const auto many = bars_of(spread_of({1'020, 2'000, 1'049, 1'050}), a_count);
    REQUIRE(many.size() == 21);
    CHECK(many[0].label(a_count) == "1,000–1,049");
    CHECK(many[0].fights == Bin{2, 1});

    const auto shares = bars_of(spread_of({-1'000'000'000, -1, 0, 1'000'000'000}), a_margin);
    REQUIRE(shares.size() == 21);
    CHECK(shares[9].label(a_margin) == "−10% to 0%");
    CHECK(shares[9].fights == Bin{1, 2});
    CHECK(shares[20].label(a_margin) == "100%");
}

TEST_CASE("the interval of a measure is Wilson's for a share that is all or nothing") {
    for (const int hits : {0, 1, 37, 200}) {
        std::vector<std::int64_t> values(200);
        std::fill_n(values.begin(), hits, Measure::ticks_in_a_share);
        const MeanOfMeasure mean = mean_of(spread_of(values), {.is_share = true});
        CHECK(mean.low == doctest::Approx(share_of(hits, 200).low));
        CHECK(mean.high == doctest::Approx(share_of(hits, 200).high));
    }
}

TEST_CASE("the interval of a measure holds the true mean, also where one value is nearly all") {
    // 1,000, but for one fight in `rare`, which gives 0.
    for (const std::uint64_t rare : {2, 30, 100, 1'000}) {
        int held = 0;
        for (Seed batch = 0; batch < 400; ++batch) {
            Spread spread;
            for (Seed seed = batch * 200; seed < batch * 200 + 200; ++seed)
                spread.add(seed, mix(seed + 1) % rare == 0 ? 0 : 1'000);
            const MeanOfMeasure mean = mean_of(spread, a_count);
            const double truth = 1'000 - 1'000 / static_cast<double>(rare);
            held += mean.low <= truth && truth <= mean.high ? 1 : 0;
        }
        CHECK_MESSAGE(held >= 368, "one in ", rare); // 95%, less three standard errors
    }
}

TEST_CASE("a measure of huge values keeps a small spread") {
    std::vector<std::int64_t> values(10'000, 900'000'000'000);
    std::fill_n(values.begin(), 5'000, 900'000'000'200);
    const MeanOfMeasure mean = mean_of(spread_of(values), a_count);
    CHECK(mean.value == 900'000'000'100);
    CHECK(mean.margin() == doctest::Approx(1.96).epsilon(0.01)); // 1.96 × 100 / √10,000
}
