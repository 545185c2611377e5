// Every preset against every other.
#include "engine/base/text.hpp"
#include "engine/report/compare_report.hpp"
#include "tests/engine/analysis/paper.hpp"

using namespace rollscope;
using namespace rollscope::test;

TEST_CASE("a cell holds the odds of its two presets under the scenario's rules") {
    const Scenario duel = shipped("sxs-duel", {"rules.stage=false"});
    const Matrix matrix = must(analyse(MatrixRequest{
        .scenario = duel, .presets = {"Paladin", "berserker"}, .first_seed = 9, .fights = 500}));
    REQUIRE(matrix.cells.size() == 4);
    CHECK(matrix.left[1].key == "paladin");
    const Odds odds = odds_of(
        shipped("sxs-duel", {"rules.stage=false", "fighters.0={side='left', preset='paladin'}",
                             "fighters.1={side='right', preset='berserker'}"}),
        {9, 500});
    CHECK(matrix.at(1, 0).met == odds.met);
    CHECK(matrix.at(1, 0).outcomes[index(Outcome::right)] == odds.outcome(Outcome::right));
    CHECK(refusal(analyse(MatrixRequest{.scenario = duel, .presets = {"paladine"}}))
              .contains("\"paladin\""));
}

TEST_CASE("every game has a matrix, the same on any number of threads") {
    for (const std::string_view name : one_of_each_game) {
        const Scenario scenario = shipped(std::string{name});
        const Matrix matrix =
            must(analyse(MatrixRequest{.scenario = scenario, .fights = 20}, {.threads = 1}));
        CHECK(matrix.finished);
        CHECK(
            matrix.cells ==
            must(analyse(MatrixRequest{.scenario = scenario, .fights = 20}, {.threads = 3})).cells);
        const std::size_t presets = (*scenario.content)["presets"].members().size();
        // Of Dragon Quest IX's 315 monsters, 61 have moves.
        CHECK(matrix.left.size() + matrix.right.size() ==
              (name == "dq9-boss" ? presets - 315 + 61 : 2 * presets));
    }
}

TEST_CASE("a preset takes over the tactic of the fighter that it replaces") {
    const Scenario pair = must(preset_against(shipped("dq9-tactics"), "mage", "slime"));
    REQUIRE(pair.resolved["fighters"].items().size() == 2);
    CHECK(pair.resolved["fighters"].items()[0]["tactic"] == Value{"show-no-mercy"});
}

TEST_CASE("the CSV has a row for each cell, and a key in it stays text") {
    const Scenario scenario =
        shipped("bloodwars-duel", {"content.presets={'=cmd'={name='Odd', stats={hp=1}}}"});
    const std::string csv = to_csv(
        must(analyse(MatrixRequest{.scenario = scenario, .presets = {"Odd", "gun"}, .fights = 10})),
        *scenario.game);
    const auto rows = split(csv, '\n');
    REQUIRE(rows.size() == 6);
    CHECK(rows[0].starts_with("left,right,fights,share,low,high"));
    CHECK(rows[3].starts_with("'=cmd,gun,10,0,0,"));
}

TEST_CASE("a goal may name a skill that some presets lack, but not a fighter") {
    const Scenario duel = shipped("sxs-duel");
    MatrixRequest request{
        duel, goal_of(duel, "casts(Howling Hurricane) > 0"), {"archmage", "paladin"}, 1, 20};
    const Matrix matrix = must(analyse(request));
    CHECK(matrix.at(0, 1).met.count == 20);
    CHECK(matrix.at(1, 1).met.count == 0);
    request.goal = goal_of(duel, "winner == archmage");
    CHECK(refusal(analyse(request)).contains("in the fight of Paladin and Paladin 2"));
}

TEST_CASE("a cell has the scenario's own content, with its changes to what is shipped") {
    const Scenario scenario =
        shipped("bloodwars-duel", {"content.presets.gun.stats.hp=1",
                                   "content.presets.mine={name='Mine', stats={hp=700}}"});
    const Matrix matrix = must(
        analyse(MatrixRequest{.scenario = scenario, .presets = {"gun", "mine"}, .fights = 200}));
    REQUIRE(matrix.left[1].key == "mine");
    const Scenario pair = must(preset_against(scenario, "mine", "gun"));
    CHECK(matrix.at(1, 0).met == odds_of(pair, {1, 200}).met);
    const Scenario lean = must(preset_against(lean_copy(scenario), "mine", "gun"));
    CHECK(lean.resolved == pair.resolved);
    CHECK(lean.content == scenario.content); // the very same, and so not checked again
}
