// Changing one value of a scenario by its path.
#include "tests/engine/scenario/small_duel.hpp"

namespace rollscope::test {
namespace {

using Settings = std::vector<std::string>;

Value with(const Settings& settings) {
    return must(parse_scenario(small_duel, "duel.toml", settings)).resolved;
}
std::string refusal_of(const std::string& setting) {
    return refusal(parse_scenario(small_duel, "duel.toml", Settings{setting}));
}

TEST_CASE("a setting gives the same scenario as writing the value in the file") {
    const auto written = must(parse_scenario(
        small_duel + "stats = { atk = 470000, crit_rate = '45%' }\n[rules]\nstage = false",
        "duel.toml"));
    CHECK(with({"rules.stage=false", "fighters.1.stats.atk=470000",
                "fighters.1.stats.crit_rate=45%"}) == written.resolved);
}

TEST_CASE("the last setting of a path wins") {
    CHECK(with({"rules.round_cap=5", "rules.round_cap = 25"})["rules"]["round_cap"].number() == 25);
}

TEST_CASE("text and the names in a list need no quotes") {
    const Value scenario =
        with({"title=Fight #1 = fun", "fighters.1.techniques=[eclipse-slash, jab]"});
    CHECK(scenario["title"].text() == "Fight #1 = fun");
    CHECK(scenario["fighters"].items()[1]["techniques"] ==
          Value{Value::List{"eclipse-slash", "jab"}});
}

TEST_CASE("a name is text, whatever it looks like") {
    for (const std::string name : {"1984", "true", "2B", "1,200", "[AFK]", "1984-04-04", "inf"})
        CHECK(with({"fighters.0.name=" + name})["fighters"].items()[0]["name"] == Value{name});
    CHECK(with({"title=\"1984\""})["title"] == Value{"1984"});
}

TEST_CASE("the position after a list's last item adds one") {
    CHECK(with({"fighters.1.techniques.1=eclipse-slash"})["fighters"].items()[1]["techniques"] ==
          Value{Value::List{"jab", "eclipse-slash"}});
}

TEST_CASE("a setting reaches into a list that only the shipped content has") {
    const Value scenario = with({"fighters.1.techniques.0=eclipse-slash",
                                 "content.techniques.eclipse-slash.hits.1.coefficient=200%"});
    const auto hits = scenario["content"]["techniques"]["eclipse-slash"]["hits"].items();
    REQUIRE(hits.size() == 2);
    CHECK(hits[0]["coefficient"].number() == 0.2957);
    CHECK(hits[1]["coefficient"].number() == 2);
}

TEST_CASE("a bad setting is refused in its own name") {
    check_has(refusal_of("rules.stage"), {"--set rules.stage", "PATH=VALUE"});
    check_has(refusal_of("rules.stag=false"), {"--set rules.stag=false", "\"stage\""});
    check_has(refusal_of("fighters.0.stats.atk=nan"), {"--set fighters.0.stats.atk=nan", "finite"});
    check_has(refusal_of("fighters.0.stats.atk="), {"--set", "expected a number"});
    check_has(refusal_of("fighters.5.name=Cy"), {"--set", "a list of 2"});
    check_has(refusal_of("fighters.-1.name=Cy"), {"--set", "a list of 2"});
    check_has(refusal_of("fighters.0.stats={atk=470K}"), {"470►K", "need quotes"});
    check_has(refusal_of("format.x=1"), {"--set", "a single value"});
    check_has(refusal_of("rules..stage=true"), {"--set", "empty part"});
}

} // namespace
} // namespace rollscope::test
