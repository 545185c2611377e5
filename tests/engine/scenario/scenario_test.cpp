// Reading a scenario: what is filled in, and how a bad one is refused.
#include "engine/formats/toml.hpp"
#include "tests/engine/scenario/small_duel.hpp"
#include "tests/support/process.hpp"

namespace rollscope::test {
namespace {

std::string refused(const std::string& text) { return refusal(parse_scenario(text, "duel.toml")); }
std::string refused_with(const std::string& more) { return refused(small_duel + more); }
Scenario read(const std::string& text) { return must(parse_scenario(text, "duel.toml")); }

std::string repeated(std::string_view text, int times) {
    std::string whole;
    for (int i = 0; i < times; ++i) whole += text;
    return whole;
}

TEST_CASE("a preset and the defaults fill in what a scenario leaves out") {
    const Scenario scenario = read(small_duel + "stats = { atk = 470000 }");
    const Value& stats = scenario.resolved["fighters"].items()[1]["stats"];
    CHECK(stats["atk"].number() == 470'000);
    CHECK(stats["hp"].number() == 3'420'000);
    CHECK(scenario.resolved["rules"]["round_cap"].number() == 100);
    CHECK(scenario.resolved["rules"]["stage"].flag());
    CHECK(scenario.title() == "Ann against Bob");
}

TEST_CASE("a percentage is the very same number as its fraction") {
    CHECK(read(small_duel + "stats.crit_rate = '35.3%'").resolved ==
          read(small_duel + "stats.crit_rate = 0.353").resolved);
}

TEST_CASE("fighters of one name are numbered") {
    CHECK(read(replaced(small_duel, "Bob", "Ann")).matchup->header().fighters[1].name == "Ann 2");
}

TEST_CASE("an unknown key gives its file, its line and the nearest valid key") {
    check_has(refused_with("stats = { crit_rat = 1 }"),
              {"duel.toml:18:", "crit_rat\"", "\"crit_rate\""});
    check_has(refused_with("[rules]\nstaeg = true"), {"duel.toml:19:", "\"stage\""});
    check_has(refused_with("[rule]"), {"duel.toml:18:", "\"rules\""});
    check_has(refused_with("[content.techniqes.x]"), {"duel.toml:18:", "\"techniques\""});
    check_has(refused(replaced(small_duel, "coefficient", "coeficient")),
              {"duel.toml:3:", "\"coefficient\""});
}

TEST_CASE("an unknown name gives its line and the nearest valid name") {
    check_has(refused(replaced(small_duel, "[\"jab\"]", "['eclipse-slsh']")),
              {"duel.toml:8:", "\"eclipse-slash\""});
    check_has(refused(replaced(small_duel, "archmage", "Archmag")),
              {"duel.toml:7:", "\"archmage\""});
    check_has(refused(replaced(small_duel, "sword-x-staff", "sword-staff")),
              {"duel.toml:2:", "\"sword-x-staff\""});
    check_has(refused(replaced(small_duel, "left", "lft")), {"duel.toml:6:", "\"left\""});
    check_has(refused_with("technique_ranks = { jabb = 3 }"), {"duel.toml:18:", "\"jab\""});
}

TEST_CASE("NaN and infinity are refused wherever a number goes") {
    for (const char* line :
         {"stats.atk = nan", "stats.atk = inf", "stats.crit_rate = -inf",
          "stats.crit_rate = 'nan%'", "stats.crit_rate = 'inf%'", "skill_rank = nan"})
        check_has(refused_with(line), {"duel.toml:18:", "expected"});
}

TEST_CASE("a number out of range gives the range") {
    check_has(refused_with("stats.hp = 0"), {"duel.toml:18:", "stats.hp", "1 to 1,000,000,000"});
    check_has(refused_with("stats.def = -1"), {"duel.toml:18:", "outside the range"});
    check_has(refused_with("skill_rank = 35"), {"1 to 34"});
    check_has(refused_with("[rules]\nround_cap = 1001"), {"duel.toml:19:", "1 to 1,000"});
    check_has(refused_with("stats.crit_rate = 45"), {"\"45%\""});
}

TEST_CASE("a value of the wrong type says what was expected") {
    check_has(refused_with("stats.atk = 'lots'"), {"duel.toml:18:", "expected a number"});
    check_has(refused_with("stats.atk = 1.5"), {"a whole number"});
    check_has(refused_with("stats.atk = 2024-01-01"), {"duel.toml:18:", "date"});
    check_has(refused_with("stats = 3"), {"a table"});
    check_has(refused_with("[rules]\nstage = 1"), {"true or false"});
    check_has(refused(replaced(small_duel, "[\"jab\"]", "'jab'")), {"duel.toml:8:", "a list"});
    check_has(refused("format = 2\ngame = 'sword-x-staff'\nfighters = [1, 2]"),
              {"duel.toml:3:", "a table"});
}

TEST_CASE("all the problems are given at once, in order of line") {
    const auto scenario =
        parse_scenario(replaced(small_duel, "left", "up") + "skill_rank = 0\nhue = 1", "duel.toml");
    REQUIRE_FALSE(scenario.has_value());
    std::vector<std::uint32_t> lines;
    for (const Problem& problem : scenario.error()) lines.push_back(problem.where.line);
    CHECK(lines == std::vector<std::uint32_t>{6, 18, 19});
}

TEST_CASE("text that is no scenario is refused with its line") {
    check_has(refused(""), {"duel.toml:1", "\"format\" is missing"});
    check_has(refused("format = 3"), {"duel.toml:1:", "newer"});
    check_has(refused("format = 2"), {"\"game\" is missing"});
    check_has(refused_with("stats = {"), {"duel.toml:18:", "not valid TOML"});
    check_has(refused_with("name = 'again'"), {"duel.toml:18:", "not valid TOML"});
    check_has(refused_with("# \x81"), {"duel.toml:18:"});
    check_has(refused(R"({"format":1})"), {"is a replay"});
}

TEST_CASE("a fight needs one to four fighters on each side") {
    check_has(refused(replaced(small_duel, "right", "left")),
              {"duel.toml:13:", "no fighter has side"});
    check_has(refused_with(repeated("[[fighters]]\nside = 'left'\npreset = 'archmage'\n", 4)),
              {"over the limit of 4 fighters"});
}

TEST_CASE("past a limit the refusal names it") {
    check_has(refused_with(repeated("[[fighters]]\n", 31)), {"the limit is 32"});
    check_has(refused_with("a = " + repeated("[", 40) + repeated("]", 40)),
              {"duel.toml:18", "limit of 32"});
    check_has(refused_with("a = " + repeated("[", 100'000)), {"limit of 32"});
    check_has(refused_with(repeated("a.", 100'000) + "a = 1"), {"duel.toml:18", "limit of 32"});
    check_has(refused(replaced(small_duel, "Ann", repeated("n", 81))),
              {"duel.toml:5:", "80 bytes"});
    check_has(refused(replaced(small_duel, "[0.5]", "[" + repeated("1,", 65) + "]")),
              {"the limit is 64"});

    const Scratch scratch;
    const std::string full =
        small_duel + std::string(limit::scenario_bytes - small_duel.size(), '#');
    CHECK(load_scenario(scratch.write("full.toml", full)).has_value());
    check_has(refusal(load_scenario(scratch.write("over.toml", full + "#"))),
              {"over.toml", "1 MiB"});
}

TEST_CASE("a missing file, a folder and a misspelt shipped name are told apart") {
    const Scratch scratch;
    check_has(refusal(load_scenario(scratch / "none.toml")), {"none.toml", "no such file"});
    check_has(refusal(load_scenario(scratch / "")), {"is a folder"});
    check_has(refusal(load_scenario("sxs-plan")), {"\"sxs-plain\""});
}

TEST_CASE("a scenario overrides single keys of shipped content, for itself alone") {
    const std::string slash =
        small_duel.substr(0, small_duel.rfind("techniques")) + "techniques = ['eclipse-slash']\n";
    const auto entry = [](const Scenario& scenario) {
        return scenario.resolved["content"]["techniques"]["eclipse-slash"];
    };
    const Value changed = entry(read(replaced(
        slash, "[[fighters]]", "content.techniques.eclipse-slash.cooldown = 7\n[[fighters]]")));
    const Value original = entry(read(slash));
    CHECK(changed["cooldown"].number() == 7);
    CHECK(changed["hits"] == original["hits"]);
    CHECK(original["cooldown"].number() == 1);
}

TEST_CASE("a resolved scenario holds the content that it uses, and needs no other") {
    const Scenario scenario = read(small_duel);
    CHECK(scenario.resolved["content"]["techniques"]["eclipse-slash"].is_null());
    CHECK(must(resolve(scenario.resolved, Shipped::unused)).resolved == scenario.resolved);
}

TEST_CASE("every shipped scenario survives being written as TOML, as written and as resolved") {
    for (const ShippedScenario& entry : shipped_scenarios()) {
        CAPTURE(entry.name);
        const Scenario scenario = shipped(entry.name);
        CHECK(read(to_toml(scenario.written)).resolved == scenario.resolved);
        CHECK(read(to_toml(scenario.resolved)).resolved == scenario.resolved);
    }
}

TEST_CASE("odd keys, text and numbers survive being written as TOML") {
    const Value value = Value::Table{
        {"a.b c", "quote \" slash \\ line\n escape \x1b é"},
        {"tiny", 1e-300},
        {"huge", 1e300},
        {"third", 1.0 / 3},
        {"big", 1e16},
        {"empty", Value::List{}},
        {"none", Value::Table{}},
        {"rows", Value::List{Value::Table{{"deep", Value::List{Value::List{1, true}}}}}}};
    CHECK(must(parse_toml(to_toml(value), "odd.toml")) == value);
}

} // namespace
} // namespace rollscope::test
