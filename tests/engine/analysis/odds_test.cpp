// Batches of fights: their totals, their seeds and their independence of threads.
#include "engine/analysis/odds/odds_report.hpp"
#include "tests/engine/analysis/paper.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

using namespace rollscope;
using namespace rollscope::test;
using doctest::Approx;

namespace {

Result result_of(const Scenario& scenario, Seed seed) {
    Result result;
    scenario.matchup->play(seed, {&result, 1}, nullptr);
    return result;
}

} // namespace

TEST_CASE("Wilson's interval has its textbook values") {
    // (p + z²/2n ± z √(p(1 − p)/n + z²/4n²)) / (1 + z²/n), with z = 1.96.
    CHECK(share_of(50, 100).low == Approx(0.40383).epsilon(1e-4));
    CHECK(share_of(50, 100).high == Approx(0.59617).epsilon(1e-4));
    CHECK(share_of(0, 10).low == 0);
    CHECK(share_of(0, 10).high == Approx(3.8415 / 13.8415).epsilon(1e-4));
    CHECK(share_of(10, 10).high == 1);
}

TEST_CASE("the plain duel gives its known odds, and the default duel is close") {
    constexpr std::int64_t fights = 200'000;
    const auto left_share = [](const Scenario& scenario, std::int64_t count) {
        return odds_of(scenario, {.fights = count}).share(Outcome::left).value;
    };
    check_share(left_share(shipped("sxs-plain"), fights), 0.9306, fights);
    check_share(left_share(shipped("sxs-plain", {"rules.stage=false"}), fights), 0.5650, fights);
    const double close = left_share(shipped("sxs-duel"), 10'000);
    CHECK(close > 0.35);
    CHECK(close < 0.65);
}

TEST_CASE("a mirror match is even, Charms and all") {
    for (const char* preset : {"archmage", "berserker", "paladin", "arcanist"}) {
        CAPTURE(preset);
        const auto side = [&](int i, const char* name) {
            return fmt::format("fighters.{}={{side='{}', preset='{}'}}", i, name, preset);
        };
        const Odds odds =
            odds_of(shipped("sxs-duel", {side(0, "left"), side(1, "right")}), {.fights = 10'000});
        const std::int64_t decided = odds.fights - odds.outcome(Outcome::draw).count;
        REQUIRE(decided > 1'000);
        check_share(share_of(odds.outcome(Outcome::left).count, decided).value, 0.5, decided);
    }
}

TEST_CASE("a typical default duel shows blocks, criticals and status ticks") {
    const Scenario scenario = shipped("sxs-duel");
    int typical = 0;
    for (Seed seed = 1; seed <= 50; ++seed) {
        const Timeline timeline = play(scenario, seed);
        const auto damages = all<event::Damage>(timeline);
        const bool ticks =
            std::ranges::any_of(all<event::Status>(timeline), [](const event::Status& status) {
                return status.held.key == "burn" && status.change == StatusChange::ticked;
            });
        if (ticks && std::ranges::any_of(damages, &event::Damage::blocked) &&
            std::ranges::any_of(damages, &event::Damage::critical))
            ++typical;
    }
    CHECK(typical >= 45);
}

TEST_CASE("every shipped scenario gives the same odds on any number of threads") {
    for (const ShippedScenario& one : shipped_scenarios()) {
        CAPTURE(one.name);
        const Scenario scenario = shipped(one.name);
        // Fewer fights of the slowest, though still of more than one wave.
        const bool slow = one.name == "sxs-team";
        for (const Sampling& sampling :
             {Sampling{5, slow ? 1'111 : 3'333}, Sampling{5, most_fights, slow ? 0.025 : 0.012}}) {
            const auto on = [&](std::size_t threads) {
                return must(analyse(OddsRequest{scenario, {}, sampling}, {threads}));
            };
            const Odds alone = on(1);
            for (const std::size_t threads : {2, 7}) CHECK((on(threads) == alone));
        }
    }
}

TEST_CASE("a batch stops soon after it reaches the precision") {
    // Near 50%, ±1 point takes (1.96 × 0.5 / 0.01)² = 9,604 fights.
    const Odds odds = odds_of(shipped("sxs-duel"), {.fights = most_fights, .precision = 0.01});
    CHECK(odds.share(Outcome::left).margin() <= 0.01);
    CHECK(odds.fights > 8'500);
    CHECK(odds.fights < 11'000);
}

TEST_CASE("a batch that is stopped holds its first seeds, with no gap") {
    const Scenario scenario = shipped("sxs-plain");
    std::stop_source source;
    const Odds stopped = must(analyse(OddsRequest{scenario, {}, {.fights = most_fights}},
                                      {2, source.get_token()}, [&](const Odds& so_far) {
                                          if (so_far.fights > 5'000) source.request_stop();
                                      }));
    REQUIRE(stopped.fights > 0);
    CHECK((stopped == odds_of(scenario, {.fights = stopped.fights})));
}

TEST_CASE("fight i of a batch is the fight of the first seed plus i") {
    const Scenario scenario = shipped("sxs-duel");
    const Odds odds = odds_of(scenario, {.first_seed = 1000, .fights = 40});
    std::int64_t left_wins = 0;
    std::int64_t actions = 0;
    std::map<std::string, double> healing;
    for (Seed seed = 1000; seed < 1040; ++seed) {
        const Timeline timeline = play(scenario, seed);
        left_wins += timeline.end()->outcome == Outcome::left ? 1 : 0;
        actions += std::ssize(all<event::Action>(timeline));
        for (const event::Heal& heal : all<event::Heal>(timeline))
            healing[heal.key] += static_cast<double>(heal.amount) / 40;
    }
    CHECK(odds.outcome(Outcome::left).count == left_wins);
    CHECK(odds.actions == actions);
    CHECK(healing.size() == 3);
    for (const SourceRow& row : source_rows(odds, scenario.matchup->accounts()))
        CHECK(row.healing == Approx(healing[row.account.key]));
}

TEST_CASE("each bin and each notable fight names the lowest seed that fits it") {
    const Scenario scenario = shipped("sxs-plain");
    const Odds odds = odds_of(scenario, {.fights = 999});
    std::vector<Result> results;
    for (Seed seed = 1; seed <= 999; ++seed) results.push_back(result_of(scenario, seed));
    const auto seed_at = [&](auto found) { return static_cast<Seed>(found - results.begin() + 1); };
    const auto winner_hp = [](const Result& result) { return std::ranges::max(result.hp_share); };

    CHECK(seed_of(odds, Notable::shortest) ==
          seed_at(std::ranges::min_element(results, {}, &Result::actions)));
    CHECK(seed_of(odds, Notable::longest) ==
          seed_at(std::ranges::max_element(results, {}, &Result::actions)));
    CHECK(seed_of(odds, Notable::closest) ==
          seed_at(std::ranges::min_element(results, {}, winner_hp)));
    CHECK(seed_of(odds, Notable::upset) ==
          seed_at(std::ranges::find(results, Outcome::right, &Result::outcome)));
    for (std::size_t rounds = 0; rounds < odds.by_rounds.size(); ++rounds) {
        const Bin bin = all_of(odds.by_rounds[rounds]);
        CHECK(bin.count == std::ranges::count(results, static_cast<int>(rounds), &Result::rounds));
        if (bin.seed())
            CHECK(bin.first ==
                  seed_at(std::ranges::find(results, static_cast<int>(rounds), &Result::rounds)));
    }
    for (std::size_t bin = 0; bin < Odds::hp_bins; ++bin)
        if (const auto seed = all_of(odds.by_hp_left[bin]).seed())
            CHECK(std::floor(winner_hp(results[*seed - 1]) * 20) == static_cast<double>(bin));

    const int median_rounds = result_of(scenario, seed_of(odds, Notable::median).value()).rounds;
    std::ranges::sort(results, {}, &Result::rounds);
    CHECK(median_rounds == results[499].rounds);
}

TEST_CASE("each rule's observed rate is its expected one") {
    const Scenario scenario = shipped("sxs-plain");
    const auto rows = rule_rows(odds_of(scenario, {.fights = 5'000}));
    REQUIRE(rows.size() == 2);                // these two sheets never block each other
    CHECK(rows[0].expected == Approx(0.185)); // 5% + 45% − 31.5%
    CHECK(rows[1].expected == Approx(0.149)); // 5% + 39% − 29.1%
    for (const RuleRow& row : rows) check_share(row.observed.value, row.expected, row.rolls);
}

TEST_CASE("the odds name what the loadouts do that a duel cannot model") {
    const auto lines =
        unmodelled(*shipped("sxs-duel", {"fighters.1.charms=[repelling-wind]"}).matchup);
    for (const char* name :
         {"Doom Blade: ", "Repelling Wind: ", "field = \"none\" is the guide's duel"})
        CHECK(std::ranges::any_of(lines,
                                  [&](const std::string& line) { return line.starts_with(name); }));
}
