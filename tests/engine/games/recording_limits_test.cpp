// Fights that would make events without end meet the limit of rolls and effects.
#include "tests/engine/games/invariants.hpp"
#include "tests/support/fights.hpp"

namespace rollscope::test {
namespace {

TEST_CASE("a fight of endless ticks, stats or effects is unfinished, alike under every recorder") {
    for (const char* name : {"tick-loop", "tick-loop4", "limits/sxs-ticks", "limits/sxs-modifiers",
                             "limits/dofus-effects"}) {
        CAPTURE(name);
        const Scenario scenario = shipped(fault_file(name));
        CHECK(recorders_differ(scenario, 1) == "");
        const Timeline fight = play(scenario, 1);
        CHECK(fight.end()->outcome == Outcome::unfinished);
        CHECK(fight.size() < 7 * std::size_t{limit::rolls_and_effects});
    }
}

} // namespace
} // namespace rollscope::test
