// The base blow.
#include "tests/engine/games/dq9/encounter.hpp"

namespace rollscope::test {
namespace {

TEST_CASE("a blow is half of attack less half the defence, and then its two draws") {
    // (100 − 40 ÷ 2) ÷ 2 = 40, and 40 + 2 − 0.5 = 41.5.
    const Timeline fight = Encounter{}
                               .member()
                               .monster("stats.defence = 40")
                               .play(1, {{"spread", 2}, {"jitter", -0.5}});
    CHECK(damage_to(fight, FighterId{1}) == Amounts{41});
}

} // namespace
} // namespace rollscope::test
