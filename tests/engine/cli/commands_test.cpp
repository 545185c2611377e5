// The commands check, new, list and calc, and the help.
#include "engine/base/text.hpp"
#include "engine/games/registry.hpp"
#include "tests/engine/cli/command.hpp"

namespace rollscope::test {
namespace {

double calculated(Words arguments) {
    arguments.insert(arguments.begin(), "calc");
    const Value report = json_of(arguments);
    REQUIRE_FALSE(report["steps"].items().empty());
    CHECK(report["steps"].items().back()["value"] == report["result"]);
    return report["result"].number();
}

doctest::Approx about(double value) { return doctest::Approx(value).epsilon(1e-6); }

TEST_CASE("check accepts a good scenario, and gives the file, line and nearest name of a bad one") {
    const Scratch scratch;
    check_has(output_of({"check", scratch.write("good.toml", small_duel)}), {"valid"});
    const std::string bad = scratch.write("bad.toml", small_duel + "stats.crit_rat = 1");
    for (const char* command : {"check", "play"})
        check_has(complaint_of({command, bad}), {"bad.toml:18:", "\"crit_rate\""});
    const Value report = json_of({"check", bad}, 2);
    CHECK(report["valid"] == Value{false});
    CHECK(report["problems"].items()[0]["line"] == Value{18});
    check_has(complaint_of({"check", "sxs-plain", "--set", "fighters.0.stats.atk=inf"}),
              {"finite"});
}

TEST_CASE("each game's starter has comments, checks and plays") {
    const Scratch scratch;
    for (const Game* game : games()) {
        const std::string starter = output_of({"new", std::string{game->key}});
        CHECK(starter.starts_with('#'));
        const std::string path = scratch.write("new.toml", starter);
        CHECK(json_of({"check", path})["valid"].flag());
        CHECK(json_of({"play", path})["outcome"].is_text());
    }
    check_has(complaint_of({"new", "sword-staff"}), {"\"sword-x-staff\""});
}

TEST_CASE("list gives arrays with the keys that scripts rely on") {
    const auto lists = [](const char* what, const char* key, std::string_view wanted,
                          const char* other) {
        const Value list = json_of({"list", what, "--game", "sword-x-staff"});
        CHECK(std::ranges::all_of(list.items(), [&](const Value& entry) {
            return entry[key].is_text() && entry[other].is_text();
        }));
        CHECK(std::ranges::any_of(list.items(),
                                  [&](const Value& entry) { return entry[key].text() == wanted; }));
        check_has(output_of({"list", what}), {wanted});
    };
    lists("scenarios", "name", "sxs-duel", "game");
    lists("rules", "key", "critical", "basis");
    lists("formulas", "key", "sxs.falloff", "title");
    lists("content", "key", "eclipse-slash", "basis");
    check_has(complaint_of({"list", "rule"}), {"\"rules\""});
    check_has(complaint_of({"list", "rules", "--game", "chess"}), {"not a known game"});
}

TEST_CASE("calc gives the known intervals, falloff totals and stage scales") {
    CHECK(calculated({"sxs.interval", "spd=426000"}) == about(153.2129));
    CHECK(calculated({"sxs.interval", "spd=1000", "rank_scale=10"}) == 1000);
    CHECK(calculated({"sxs.falloff", "hits=16", "decay=0.4"}) == about(2.499295));
    CHECK(calculated({"sxs.falloff", "hits=7", "decay=35%"}) == about(2.717079));
    CHECK(calculated({"sxs.falloff", "hits=5", "decay=0"}) == 5);
    for (const auto& [round, scale] :
         {std::pair{"round=11", 0.2}, {"round=12", 0.3}, {"round=19", 1.0}, {"round=20", 1.1}})
        CHECK(calculated({"sxs.stage", round}) == about(scale));
    CHECK(calculated({"sxs.stage_heals", "round=12"}) == about(0.8));
    CHECK(calculated({"sxs.stage_heals", "round=15"}) == about(0.2));
    CHECK(calculated({"sxs.rank_decay", "rank=30"}) == about(0.444864));
    check_has(output_of({"calc", "sxs.falloff", "hits=16", "decay=0.4"}), {"2.499295"});
}

TEST_CASE("calc gives the known chances of a debuff and of an ailment") {
    Words words{"sxs.status_chance", "base=0.4",         "effect_hit=7291",
                "hit_base=40366",    "effect_res=16753", "res_base=41432"};
    CHECK(calculated(words) == about(0.336276));
    words.emplace_back("ailment=true");
    CHECK(calculated(words) == about(0.310982));
}

TEST_CASE("calc refuses an unknown formula and missing, unknown or impossible inputs") {
    check_has(complaint_of({"calc", "sxs.intervall"}), {"\"sxs.interval\""});
    check_has(complaint_of({"calc", "sxs.interval"}), {"\"spd\" is missing"});
    check_has(complaint_of({"calc", "sxs.interval", "sped=1"}), {"\"spd\""});
    check_has(complaint_of({"calc", "sxs.interval", "spd=0"}), {"outside the range"});
    check_has(complaint_of({"calc", "sxs.interval", "spd=nan"}), {"finite"});
    check_has(complaint_of({"calc", "sxs.interval", "426000"}), {"KEY=VALUE"});
}

TEST_CASE("the help names each command, and each command's help has an example of it") {
    const std::string help = output_of({"--help"});
    for (const std::string command :
         {"view", "play", "show", "verify", "check", "new", "list", "calc"}) {
        check_has(help, {command});
        check_has(output_of({command, "--help"}), {"Examples:", "rollscope " + command});
    }
}

TEST_CASE("the version is the program's name and three numbers") {
    const std::string version = output_of({"--version"});
    CHECK(version.starts_with("rollscope "));
    CHECK(split(version, '.').size() == 3);
}

TEST_CASE("a missing or unknown command, option or choice is bad input") {
    check_has(complaint_of({}), {"play"});
    check_has(complaint_of({"paly"}), {"\"play\""});
    check_has(complaint_of({"play"}), {"SCENARIO"});
    check_has(complaint_of({"play", "sxs-plain", "--sed", "1"}), {"--sed"});
    check_has(complaint_of({"play", "sxs-plain", "--format", "json"}), {"\"jsonl\""});
}

TEST_CASE("the program finds its data through a link, and a scenario from its working folder") {
    const Scratch scratch;
    scratch.write("duel.toml", small_duel);
    std::filesystem::create_symlink(built("rollscope"), scratch / "linked");
    for (const char* scenario : {"sxs-plain", "duel.toml"})
        CHECK(Process{{"env", "-C", scratch / "", "./linked", "check", scenario}}.wait().status ==
              0);
}

} // namespace
} // namespace rollscope::test
