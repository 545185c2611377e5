// What a fighter must give, what it may leave out, and what is said about trusting its duel.
#include "engine/games/sword_x_staff/game.hpp"
#include "tests/engine/games/sword_x_staff/champion.hpp"

namespace rollscope::test {
namespace {

Checked<Scenario> with_presets(std::string_view first, std::string_view second, int format = 2) {
    return resolve(table(fmt::format(R"(format = {}, game = 'sword-x-staff',
        fighters = [{{ side = 'left', {} }}, {{ side = 'right', {} }}])",
                                     format, first, second)));
}

TEST_CASE("a real player's Charms add to its sheet, each at the player's own rank") {
    const auto fight =
        play(must(with_presets("preset = 'paladin-103'", "preset = 'berserker-103'")), 1);
    // Both Charms are Immortal, worth 1.4 / 1.2 of Divine; Insightful Eye is Mythic, worth 1 / 1.2.
    CHECK(opening_stat(fight, left, "block_rate") == near(0.41 + 0.28));
    CHECK(opening_stat(fight, left, "block_efficiency") == near(1 + 0.588));
    CHECK(opening_stat(fight, right, "crit_rate") == near(0.5079 + 0.2));
}

TEST_CASE("a sheet never includes its Charms, whatever a file of format 1 said") {
    const auto* const fighter = "preset = 'berserker', stats_include = ['insightful-eye']";
    CHECK(refusal(with_presets(fighter, "preset = 'archmage'")).contains("stats_include"));
    const auto fight = play(must(with_presets(fighter, "preset = 'archmage'", 1)), 1);
    CHECK(opening_stat(fight, left, "crit_rate") == near(0.39 + 0.24));
}

TEST_CASE("a sheet that leaves them out has the starting 100% Block Efficiency and 50% Crit DMG") {
    Duel duel;
    duel.without(left, "stats")
        .stats(left, "hp = 100000, atk = 1000, def = 0, spd = 10000, block_rate = 1");
    const auto fight = duel.attack(left, "jab").attack(right, "reply").play(1, {{"critical", 1}});
    CHECK(damage_to(fight, right) == Amounts{1500});
    CHECK(damage_to(fight, left) == Amounts{500});
}

TEST_CASE("a fighter of format 1 with no rank keeps the one that it had") {
    const auto* const bare =
        "name = 'Ann', class = 'mage', stats = { hp = 9, atk = 9, def = 9, spd = 9 }";
    const Scenario scenario = must(with_presets(bare, "preset = 'archmage'", 1));
    CHECK(scenario.matchup->header().fighters.at(0).role == "Mage, Champion III");
}

TEST_CASE("a fighter's own skill rank takes the place of all of its preset's ranks") {
    const auto ranks = [](const char* fighter) {
        return must(with_presets(fighter, "preset = 'archmage'"))
            .resolved["fighters"]
            .items()[0]["technique_ranks"];
    };
    CHECK(ranks("preset = 'paladin-103'").members().size() == 4);
    CHECK(ranks("preset = 'paladin-103', skill_rank = 30").members().empty());
    CHECK(ranks("preset = 'paladin-103', skill_rank = 30, technique_ranks.edge-strike = 5") ==
          table("edge-strike = 5"));
}

TEST_CASE("the opening duel is close, and shows blocks, criticals, Charms and a burning cell") {
    const Scenario scenario = shipped("sxs-duel");
    std::vector<Result> results(10'000);
    scenario.matchup->play(1, results, nullptr);
    const auto wins = std::ranges::count(results, Outcome::left, &Result::outcome);
    CHECK(static_cast<double>(wins) == near(5000, 500));

    const Timeline fight = play(scenario, 1);
    CHECK(std::ranges::any_of(all<event::Damage>(fight), &event::Damage::blocked));
    CHECK(std::ranges::any_of(all<event::Damage>(fight), &event::Damage::critical));
    for (const char* charm :
         {"blade-siphon", "blade-of-judgment", "indomitable-will", "radiant-sear", "void-bubble"})
        CHECK_MESSAGE(times_fired(fight, charm) > 0, charm);
    CHECK_FALSE(history_of(fight, "burn").empty());
}

} // namespace
} // namespace rollscope::test
