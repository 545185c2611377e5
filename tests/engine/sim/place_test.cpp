// Keyed draws are uniform, and independent of their neighbours.
#include "engine/sim/place.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <functional>
#include <vector>

namespace rollscope::test {
namespace {

using Draw = std::function<double(std::uint64_t)>;

// Over a 10 × 10 grid of pairs, which tests both draws for uniformity and the two for
// independence. With 99 degrees of freedom, 99.998% of fair samples fall from 50 to 170.
void check_independent(const Draw& first, const Draw& second) {
    constexpr int samples = 100'000;
    constexpr double expected = samples / 100.0;
    std::array<int, 100> cells{};
    for (std::uint64_t n = 0; n < samples; ++n)
        ++cells.at(static_cast<int>(first(n) * 10) * 10 + static_cast<int>(second(n) * 10));
    double chi_squared = 0;
    for (const int count : cells) chi_squared += (count - expected) * (count - expected) / expected;
    CHECK(chi_squared > 50);
    CHECK(chi_squared < 170);
}

Draw over_seeds(Salt salt) {
    return [salt](Seed seed) { return DicePlace::of_seed(seed).at(salt).draw(); };
}

TEST_CASE("the mixer gives the published outputs of SplitMix64") {
    constexpr std::uint64_t gamma = 0x9E3779B97F4A7C15;
    CHECK(mix(gamma) == 0xE220A8397B1DCDAF);
    CHECK(mix(2 * gamma) == 0x6E789E6AA1B965F4);
}

TEST_CASE("one place draws independently under neighbouring seeds") {
    check_independent([](Seed n) { return DicePlace::of_seed(2 * n).draw(); },
                      [](Seed n) { return DicePlace::of_seed(2 * n + 1).draw(); });
}

TEST_CASE("neighbouring hits, rules and actors draw independently") {
    check_independent(over_seeds(axis::hit(0)), over_seeds(axis::hit(1)));
    check_independent(over_seeds(Salt{"block"}), over_seeds(Salt{"critical"}));
    check_independent(over_seeds(axis::actor(0) + axis::target(1)),
                      over_seeds(axis::actor(1) + axis::target(0)));
}

TEST_CASE("the turns of one fight draw independently") {
    const DicePlace origin = DicePlace::of_seed(1);
    check_independent([&](std::uint64_t n) { return origin.at(axis::turn(2 * n)).draw(); },
                      [&](std::uint64_t n) { return origin.at(axis::turn(2 * n + 1)).draw(); });
}

TEST_CASE("a nested place draws independently of the one around it") {
    check_independent(over_seeds(axis::hit(0)), [](Seed seed) {
        return DicePlace::of_seed(seed).within(axis::hit(0)).draw();
    });
}

TEST_CASE("no two places of a large fight share a draw") {
    std::vector<double> draws;
    for (int turn = 0; turn < 200; ++turn)
        for (int actor = 0; actor < 16; ++actor)
            for (int hit = 0; hit < 16; ++hit)
                for (const Salt rule : {Salt{"ab"}, Salt{"ba"}})
                    draws.push_back(
                        DicePlace::of_seed(1)
                            .at(axis::turn(turn) + axis::actor(actor) + axis::hit(hit) + rule)
                            .draw());
    std::ranges::sort(draws);
    CHECK((std::ranges::adjacent_find(draws) == draws.end()));
    CHECK(draws.front() >= 0);
    CHECK(draws.back() < 1);
}

} // namespace
} // namespace rollscope::test
