// Teams on a grid and their Fantomon: settings, saving, replays, and other opponents.
#include "engine/scenario/differences.hpp"
#include "engine/scenario/edit.hpp"
#include "engine/scenario/opponents.hpp"
#include "engine/scenario/saving.hpp"
#include "tests/engine/scenario/small_duel.hpp"
#include "tests/support/teams.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

Value fantomon_of(const Scenario& scenario, std::size_t fighter) {
    return scenario.resolved["fighters"].items()[fighter]["fantomon"];
}

} // namespace

TEST_CASE("--set changes one key of a Fantomon, over a preset or one that is written short") {
    const Value over_preset = fantomon_of(two_teams({"fighters.0.fantomon.stats.atk=250K"}), 0);
    CHECK(over_preset["kind"].text() == "nyxarchon");
    CHECK(over_preset["adult"].flag());
    CHECK(over_preset["stats"]["atk"].integer() == 250'000);

    const Value grown = fantomon_of(two_teams({"fighters.1.fantomon.adult=true"}), 1);
    CHECK(grown["kind"].text() == "aegiswing");
    CHECK(grown["adult"].flag());
}

TEST_CASE("a Fantomon's kind alone leaves the rest of the preset's, and none turns it down") {
    const Scenario swapped = two_teams({"fighters.0.fantomon=aegiswing"});
    CHECK(same_fight(swapped, two_teams({"fighters.0.fantomon.kind=aegiswing"})));
    CHECK(fantomon_of(swapped, 0)["adult"].flag());
    CHECK(fantomon_of(swapped, 0)["rank"].integer() == 20);

    CHECK_FALSE(two_teams().matchup->header().fighters[0].pet.empty());
    const Fighter alone = two_teams({"fighters.0.fantomon=none"}).matchup->header().fighters[0];
    CHECK(alone.pet.empty());
    CHECK(alone.resources.empty());
}

TEST_CASE("a key of a Fantomon where there is none asks for its kind, in any order") {
    const std::vector<std::string> adult{"fighters.2.fantomon.adult=true"};
    check_has(refusal(parse_scenario(two_a_side, "teams.toml", adult)), {"fantomon", "\"kind\""});
    CHECK(fantomon_of(two_teams({adult[0], "fighters.2.fantomon.kind=Aegiswing"}), 2)["adult"]
              .flag());
}

TEST_CASE("a change to a Fantomon is told as the Fantomon's, not as its owner's") {
    const auto edit_of = [](const std::string& setting) {
        const std::vector<Edit> edits = edits_between(two_teams(), two_teams({setting}));
        REQUIRE(edits.size() == 1);
        return edits[0].label + ": " + edits[0].before + " > " + edits[0].after;
    };
    CHECK(edit_of("fighters.0.fantomon.stats.hp=900") == "Ann's Fantomon, HP: left out > 900");
    CHECK(edit_of("fighters.2.fantomon=aegiswing") == "Cyd, Fantomon: left out > Aegiswing");
}

TEST_CASE("a Fantomon that outgrows its short form is saved, and keeps its comment") {
    const Scenario edited = must(with_value(two_teams(), "fighters.1.fantomon.level", 90));
    const std::string text = scenario_toml(edited);
    check_has(text, {R"(fantomon = {kind = "aegiswing", level = 90} # still young)"});
    CHECK(same_fight(must(parse_scenario(text, "again.toml")), edited));
}

TEST_CASE("a team fight's replay carries the content that it uses, and plays again from that") {
    const Timeline timeline = play(shipped("sxs-team"), 3);
    const Value& content = timeline.header().scenario["content"];
    CHECK_FALSE(content["summons"]["stonechief"].is_null());
    CHECK(content["techniques"].members().size() <= 8 * 4);
    CHECK(content["fantomon"].members().size() <= 8);
    const Scenario alone = must(resolve(timeline.header().scenario, Shipped::unused));
    CHECK(std::ranges::equal(play(alone, 3).events(), timeline.events()));
}

TEST_CASE("a preset that a team faces takes the place and the cell of one opponent") {
    const Opposition against = must(opposition_of(two_teams(), 1, "keeper"));
    CHECK(against.fighter == 1);
    CHECK(names_in(against.scenario) == std::vector<std::string>{"Ann", "Bob", "Cyd", "Keeper"});
    CHECK(against.scenario.matchup->header().fighters[3].cell == Cell{12, 7});
    CHECK(fantomon_of(against.scenario, 3)["kind"].text() == "nyxarchon");
}

TEST_CASE("a preset can take over a cell that lies outside the deployment box") {
    const Scenario scenario = two_teams({"fighters.3.unrestricted=true", "fighters.3.cell=[2, 2]"});
    for (const Scenario& replaced : {must(opposition_of(scenario, 1, "keeper")).scenario,
                                     must(with_preset(scenario, 3, "keeper"))})
        CHECK(replaced.matchup->header().fighters[3].cell == Cell{2, 2});
}
