// The presets of the twelve real players.
#include "tests/engine/games/sword_x_staff/duel.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

constexpr int player_count = 12;

Scenario duel_of_players(std::string_view field, int first, int second) {
    return must(resolve(table(fmt::format(R"(format = 2, game = 'sword-x-staff', rules.field = '{}',
        fighters = [{{ side = 'left', preset = 'player-{:02}' }},
                    {{ side = 'right', preset = 'player-{:02}' }}])",
                                          field, first, second))));
}

std::vector<Result> results_of_players(std::string_view field, int first, int second,
                                       std::size_t fights) {
    std::vector<Result> results(fights);
    duel_of_players(field, first, second).matchup->play(1, results, nullptr);
    return results;
}

TEST_CASE("a real player has its own sheet, and each skill at its own rank") {
    const Timeline fight = play(duel_of_players("none", 11, 8), 1);
    CHECK(fight.fighter(left).role == "Archmage, Champion I (level 103)");
    CHECK(fight.fighter(left).hp == 992'268);
    CHECK(opening_stat(fight, left, "pvp_bonus") == near(0.096));
    CHECK(opening_stat(fight, left, "pvp_res") == near(0.048));
    // Incarnation of Light at rank 21 and level 103.
    CHECK(opening_stat(fight, left, "light_affinity") == near(6890 + 3.0 * 1751, 1e-6));
    // Rapid Cast at rank 23 and Elemental Harmony at rank 19 with three elements, at level 100.
    CHECK(opening_stat(fight, right, "elemental_mastery") ==
          near(8881 + (3.24 * 0.75 + 3 * 2.76 * 0.32) * 10'783, 1e-6));
}

TEST_CASE("all 66 duels among the real players play to their end, on the grid and off it") {
    for (const std::string_view field : {"grid", "none"})
        for (int first = 1; first <= player_count; ++first)
            for (int second = first + 1; second <= player_count; ++second)
                CHECK_MESSAGE(!std::ranges::contains(results_of_players(field, first, second, 20),
                                                     Outcome::unfinished, &Result::outcome),
                              field, ": ", first, " against ", second);
}

TEST_CASE("a mirror of each real player is even, on the grid and off it") {
    for (const std::string_view field : {"grid", "none"})
        for (int player = 1; player <= player_count; ++player) {
            const auto results = results_of_players(field, player, player, 2500);
            const auto lead = std::ranges::count(results, Outcome::left, &Result::outcome) -
                              std::ranges::count(results, Outcome::right, &Result::outcome);
            CHECK_MESSAGE(std::abs(lead) <= 200, field, ": ", player); // four standard deviations
        }
}

} // namespace
} // namespace rollscope::test
