// rollscope luck and find, and --goal.
#include "tests/engine/cli/command.hpp"

using namespace rollscope;
using namespace rollscope::test;

TEST_CASE("luck prints its fixed keys, the same for a seed and for its replay") {
    const Scratch folder;
    output_of({"play", "bloodwars-duel", "--seed", "4", "-o", folder / "a.replay"});
    const Value report = json_of({"luck", "bloodwars-duel", "--seed", "4", "--rollouts", "200"});
    CHECK(report == json_of({"luck", folder / "a.replay", "--rollouts", "200", "--threads", "1"}));

    CHECK(report["curve"].items().front()["event"] == Value{0});
    CHECK(report["curve"].items().back()["left"] ==
          Value{report["outcome"].text() == "left" ? 1 : 0});
    const Value& largest = report["swings"].items().front();
    CHECK(largest["roll"].is_whole());
    CHECK(largest["low"].number() < largest["swing"].number());
    CHECK(largest["swing"].number() < largest["high"].number());
    check_has(output_of({"luck", folder / "a.replay", "--rollouts", "200"}),
              {"Turning points", largest["sentence"].text(), " points for ", "Expected"});
}

TEST_CASE("luck and play refuse a replay that was altered") {
    const Scratch folder;
    const std::string replay = output_of({"play", "sxs-plain", "--format", "jsonl"});
    const std::string file =
        folder.write("a.replay", replaced(replay, "\"amount\":", "\"amount\":1"));
    check_has(complaint_of({"luck", file}), {"a.replay"});
    check_has(complaint_of({"play", file, "--force", "3=true"}), {"a.replay"});
}

TEST_CASE("a saved branch verifies and says that it is forced") {
    const Scratch folder;
    output_of({"play", "sxs-plain", "-o", folder / "a.replay"});
    output_of({"play", folder / "a.replay", "--force", "3=true", "-o", folder / "b.replay"});
    output_of({"verify", folder / "b.replay"});
    check_has(output_of({"show", folder / "b.replay"}), {"forced"});
    CHECK(folder.read("b.replay") ==
          output_of({"play", "sxs-plain", "--force", "3=true", "--format", "jsonl"}));
}

TEST_CASE("find gives seeds that odds counts under the same condition") {
    const std::string condition = "winner == right and rounds <= 15";
    const Value found = json_of({"find", "sxs-duel", "--where", condition, "--count", "4"});
    REQUIRE(found["seeds"].items().size() == 4);
    const Value goal = json_of({"odds", "sxs-duel", "--goal", condition, "--fights",
                                to_json(found["seeds"].items().back())})["goal"];
    CHECK(goal["count"].integer() == 4);
    CHECK(goal["seed"] == found["seeds"].items().front());
}

TEST_CASE("find exits with 1 when there is none, and 2 for a bad condition") {
    const Value none = json_of({"find", "sxs-plain", "--where", "rounds < 1", "--fights", "50"}, 1);
    CHECK(none["seeds"] == Value{Value::List{}});
    CHECK(none["searched"].integer() == 50);
    check_has(complaint_of({"find", "sxs-plain", "--where", "winner == lft"}),
              {"--where:1:11", "left"});
    check_has(complaint_of({"odds", "sxs-plain", "--goal", "rounds <"}), {"--goal"});
}
