// Numbers, names and shares on the command line.
#include "tests/engine/cli/command.hpp"

#include <map>

namespace rollscope::test {
namespace {

TEST_CASE("options take numbers as sheets do") {
    const Value odds = json_of(
        {"odds", "bloodwars-duel", "--fights", "1.5K", "--seed", "10,000", "--threads", "1"});
    CHECK(odds == json_of({"odds", "bloodwars-duel", "--fights", "1500", "--seed", "10000"}));
    const Value weights = json_of({"weights", "sxs-plain", "--fights", "1", "--stat",
                                   "crit_rate=2,5%,spd", "--stat", "atk=10,000"});
    std::map<std::string, double> steps;
    for (const Value& weight : weights["weights"].items())
        steps[weight["stat"].text()] = weight["step"].number();
    CHECK(steps.size() == 3);
    CHECK(steps["crit_rate"] == 0.025);
    CHECK(steps["atk"] == 10'000);
    const Value sweep = json_of({"weights", "sxs-plain", "--fights", "1", "--sweep", "spd",
                                 "--from", "300K", "--to", "0,5 M"});
    CHECK(sweep["points"].items().front()["value"].number() == 300'000);
    CHECK(sweep["points"].items().back()["value"].number() == 500'000);
    CHECK(json_of({"calc", "sxs.interval", "spd=426 000"}) ==
          json_of({"calc", "sxs.interval", "spd=426000"}));
    // The first roll is a monster's share of its HP, from 0.8 to 1.
    check_has(complaint_of({"play", "dq9-slimes", "--force", "0=1,000"}), {"write 1000 or 1"});
    CHECK(output_of({"play", "dq9-slimes", "--force", "0=0,9"}) ==
          output_of({"play", "dq9-slimes", "--force", "0=0.9"}));
}

TEST_CASE("a goal takes numbers as sheets do, and a blank one is none") {
    const auto met = [](const char* goal) {
        return json_of({"odds", "sxs-duel", "--fights", "200", "--goal", goal})["goal"]["count"];
    };
    CHECK(met("left.hp > 500K") == met("left.hp > 500000"));
    CHECK(met("left.hp > 500K") != met("left.hp > 500"));
    CHECK(met("").is_null());
}

TEST_CASE("calc refuses a bare rate that a sheet would refuse") {
    check_has(complaint_of({"calc", "dq9.crit_chance", "deftness=100", "share=2.5"}),
              {"\"2.5%\"", "\"250%\""});
}

TEST_CASE("a fighter's name may have brackets, or be in any alphabet") {
    const auto met = [](const std::string& name, const std::string& goal) {
        return json_of({"odds", fault_file("name-in-brackets"), "--fights", "100", "--set",
                        "fighters.1.name=" + name, "--goal", goal})["goal"]["count"]
            .number();
    };
    const double standing = met("Bob", "hp(right) > 0");
    CHECK(standing > 0);
    CHECK(met("Bob (main)", "hp(Bob (main)) > 0") == standing);
    CHECK(met("Bob (main)", R"x(hp("Bob (main)") > 0)x") == standing);
    for (const std::string name : {"Straße", "Воин", "勇者"})
        CHECK(met(name, fmt::format("hp({0}) > 0 or winner == {0}", name)) == standing);
    check_has(complaint_of({"odds", fault_file("name-in-brackets"), "--goal", "hp(Bob (man)) > 0"}),
              {R"x(did you mean "Bob (main)"?)x"});
}

TEST_CASE("21 fights in a million are 0.002%") {
    check_has(output_of({"odds", fault_file("rare-event"), "--fights", "1M", "--goal",
                         "landed(fear) > 0"}),
              {"0.002%", "0.001% to 0.004%", "0% to 0.0004%"});
}

TEST_CASE("critical failures are in favour of the fumbler's enemy") {
    // The Iop, on the left, casts nothing.
    const Value odds =
        json_of({"odds", "dofus-duel", "--fights", "20", "--set", "rules.round_cap=3", "--set",
                 "fighters.0.priorities=[{do='end-turn'}]"});
    std::vector<std::string> sides;
    for (const Value& row : odds["rules"].items())
        if (row["rule"].text() == "failure") sides.push_back(row["side"].text());
    CHECK(sides == std::vector<std::string>{"left"});
}

TEST_CASE("a replay that was saved with CRLF or a byte-order mark verifies, under any name") {
    const Scratch folder;
    const std::string saved = output_of({"play", "bloodwars-duel", "--format", "jsonl"});
    std::string windows;
    for (const char letter : saved)
        windows += letter == '\n' ? std::string{"\r\n"} : std::string{letter};
    for (const std::string& text : {windows, "\uFEFF" + saved, "\uFEFF" + windows + "\r\n"}) {
        const std::string file = folder.write("fight.txt", text);
        CHECK(json_of({"verify", file})["verified"].flag());
        CHECK(output_of({"show", file, "--format", "jsonl"}) == saved);
        output_of({"luck", file, "--rollouts", "1"});
    }
    CHECK_FALSE(
        json_of({"verify", folder.write("a.replay", replaced(windows, "Own skill", "Own skull"))},
                1)["verified"]
            .flag());
}

} // namespace
} // namespace rollscope::test
