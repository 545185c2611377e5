// A fight whose odds can be worked out on paper, and checks of samples against exact chances.
#pragma once

#include "engine/analysis/odds/odds.hpp"
#include "tests/engine/games/bloodwars/ambush.hpp"

#include <cmath>

namespace rollscope::test {

// Ann and Bob have one blow each, in a random order. A blow hits 70% of the time, and one hit
// kills. Ann wins ½ × 0.7 + ½ × 0.3 × 0.7 = 0.455 of the fights, Bob as many, and 0.09 are draws.
inline Scenario one_blow_each(std::string_view more_for_ann = "") {
    return must(Ambush{.ann = fmt::format("stats.hp = 50{}", more_for_ann), .bob = "stats.hp = 50"}
                    .checked());
}

inline Goal goal_of(const Scenario& scenario, std::string_view text) {
    return must(Goal::parse(text, "--goal", *scenario.game, *scenario.matchup));
}

// Four standard errors, which an honest sample passes 15,999 times in 16,000.
inline void check_share(double observed, double expected, std::int64_t samples) {
    CHECK(std::abs(observed - expected) <=
          4 * std::sqrt(expected * (1 - expected) / static_cast<double>(samples)) + 1e-6);
}

inline constexpr auto one_of_each_game =
    names("sxs-duel", "dq9-boss", "dofus-duel", "bloodwars-duel");

inline Odds odds_of(const Scenario& scenario, const Sampling& sampling) {
    return must(analyse(OddsRequest{scenario, {}, sampling}));
}

} // namespace rollscope::test
