// The analyses of a team fight on a grid, and the count of fights that reach the round cap.
#include "engine/analysis/compare/matrix.hpp"
#include "engine/analysis/odds/shards.hpp"
#include "engine/analysis/search/optimize.hpp"
#include "engine/report/story/summary.hpp"
#include "tests/engine/analysis/paper.hpp"
#include "tests/support/teams.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

Value shard_of(const Scenario& scenario, Shard shard) {
    const OddsRequest whole{scenario, {}, {1, 60}};
    return shard_report(odds_of(scenario, shard.part_of(whole.sampling)), whole, shard, {});
}

Value merged(std::initializer_list<Value> reports) {
    ShardMerger merger;
    for (const Value& report : reports) must(merger.add(report));
    const Merged all = must(std::move(merger).finish());
    return odds_report(all.odds, all.legend);
}

} // namespace

TEST_CASE("the odds count the fights that the round cap ended, whoever won them") {
    for (const auto& [name, cap] :
         {std::pair{"sxs-duel", 12}, {"dq9-boss", 6}, {"dofus-duel", 4}}) {
        CAPTURE(name);
        const Scenario scenario = shipped(name, {"rules.round_cap=" + std::to_string(cap)});
        Bin capped;
        for (Seed seed = 1; seed <= 40; ++seed)
            if (play(scenario, seed).end()->reason == "the round cap was reached")
                capped.merge({1, seed});
        CHECK(capped.count > 0);
        const Value report = odds_report(odds_of(scenario, {1, 40}), legend_of(scenario));
        CHECK(report["capped"]["count"].integer() == capped.count);
        CHECK(report["capped"]["seed"] == Value{capped.first});
        CHECK(report["capped"]["round_cap"].integer() == cap);
    }
    const Scenario endless = shipped("dofus-duel");
    CHECK(odds_report(odds_of(endless, {1, 5}), legend_of(endless))["capped"].is_null());
}

TEST_CASE("shards merge their capped fights, and leave the count out if any did not make it") {
    const Scenario scenario = shipped("sxs-duel", {"rules.round_cap=12"});
    const Value first = shard_of(scenario, {1, 2});
    const Value second = shard_of(scenario, {2, 2});
    Value whole = odds_report(odds_of(scenario, {1, 60}), legend_of(scenario));
    CHECK(merged({second, first}) == whole);

    Value old = second;
    old.erase("capped");
    old.slot("shard").slot("totals").erase("capped");
    whole.erase("capped");
    CHECK(merged({first, old}) == whole);
    CHECK(merged({old, first}) == whole);
}

TEST_CASE("a goal's falls are those of characters, and the odds credit as the summary does") {
    const Scenario team = shipped("sxs-team");
    const Timeline timeline = play(team, 1);
    const Summary summary = summary_of(timeline, moments_of(timeline));
    REQUIRE(all<event::Defeat>(timeline).size() > summary.falls.size());
    const Goal goal = must(Goal::parse("falls == " + std::to_string(summary.falls.size()), "goal",
                                       *team.game, *team.matchup));
    CHECK(Judge{*team.matchup, goal}.play(1).met);

    std::vector<double> healing(team.matchup->header().fighters.size());
    std::vector<double> damage(healing.size());
    for (const SourceRow& row : source_rows(odds_of(team, {1, 1}), team.matchup->accounts())) {
        healing[index(*row.account.fighter)] += row.healing;
        damage[index(*row.account.fighter)] += row.damage;
    }
    for (const SourceTotal& source : summary.sources) {
        healing[index(*source.fighter)] -= static_cast<double>(source.healing);
        damage[index(*source.fighter)] -= static_cast<double>(source.damage - source.overkill);
    }
    CHECK(healing == std::vector<double>(healing.size()));
    CHECK(damage == std::vector<double>(damage.size()));
}

TEST_CASE("a matrix can keep the teammates, and each preset brings its own Fantomon") {
    const Scenario teams = two_teams();
    const Scenario pair = must(preset_against(teams, "paladin", "keeper", Teammates::kept));
    CHECK(names_in(pair) == std::vector<std::string>{"Paladin", "Bob", "Keeper", "Dee"});
    CHECK(pair.matchup->header().fighters[0].pet.empty());
    CHECK_FALSE(pair.matchup->header().fighters[2].pet.empty());
    CHECK(names_in(must(preset_against(teams, "paladin", "keeper"))).size() == 2);

    const Matrix matrix = must(analyse(MatrixRequest{.scenario = teams,
                                                     .presets = {"paladin", "keeper"},
                                                     .fights = 30,
                                                     .teammates = Teammates::kept}));
    REQUIRE(matrix.left[0].key == "paladin");
    CHECK(matrix.at(0, 1).mean_rounds == mean_rounds(odds_of(pair, {1, 30})));
}

TEST_CASE("the search changes one fighter's loadout, and leaves its cell and its Fantomon") {
    const Scenario teams = two_teams({"fighters.0.cell=[8, 12]"});
    const BestLoadouts best = must(analyse(
        OptimizeRequest{.scenario = teams,
                        .limits = {.locked = {"techniques"}, .owned = Value::List{"mana-surge"}},
                        .fights = OptimizeRequest::least_fights}));
    CHECK(best.tried == 2);
    for (const Finalist& finalist : best.finalists)
        for (const Member& field : finalist.fields.members()) CHECK(field.key == "charms");
}
