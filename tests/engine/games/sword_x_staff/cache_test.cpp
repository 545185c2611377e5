// What is worked out once and kept.
#include "engine/games/sword_x_staff/parts.hpp"
#include "tests/engine/games/invariants.hpp"
#include "tests/engine/games/sword_x_staff/duel.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

// A recorded fight throws if a cache is stale, and a quiet one would end elsewhere.
TEST_CASE("no cache outlives a change to any stat of the attacker or the target") {
    for (const sxs::Stat stat : sxs::all_stats)
        for (const char* whom : {"self", "foe"}) {
            INFO(name_of(stat), " on ", whom);
            const double added = sxs::info(stat).unit == Unit::rate ? 0.25 : 250;
            Duel duel;
            duel.rules("round_cap = 4").stats(left, "crit_rate = 0.4, crit_dmg = 1");
            duel.stats(right, "def = 500, block_rate = 0.4, block_efficiency = 1");
            duel.status("shift",
                        fmt::format("kind = 'debuff', modifiers = [{{ stat = '{}', add = {} }}]",
                                    name_of(stat), added));
            duel.attack(left, "before", "element = 'water'");
            duel.support(
                left, "change", "",
                fmt::format("{{ do = 'apply', on = '{}', status = 'shift', turns = 1 }}", whom));
            duel.attack(left, "after", "element = 'water'");
            duel.technique(
                left, "flurry",
                "hits = [{ at = [0, 1, 2], of = 'def', coefficient = 1, flat = 0.001 }]");
            CHECK(recorders_differ(duel.scenario(), 1) == "");
        }
}

TEST_CASE("fighters share an ability that they have at the same rank and level") {
    Duel duel;
    duel.attack(left, "jab").attack(right, "jab");
    const auto compiled = [&] {
        return must(sxs::prepare(sxs::Battle{duel.scenario().resolved})).abilities.size();
    };
    CHECK(compiled() == 1);
    duel.fighter(right, "skill_rank = 9");
    CHECK(compiled() == 2);
    // Legendary against Divine quality: 1 / 1.55.
    const auto fight = duel.play(1);
    CHECK(damage_to(fight, right) == Amounts{1000});
    CHECK(damage_to(fight, left) == Amounts{645});
}

} // namespace
} // namespace rollscope::test
