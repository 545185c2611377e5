// Commands that are given the wrong kind of file.
#include "tests/support/fights.hpp"
#include "tests/support/process.hpp"

using namespace rollscope::test;

TEST_CASE("no output replaces a scenario, a replay or shards with a file of another kind") {
    const Scratch folder;
    const std::string scenario = run_rollscope({"new", "bloodwars"}).out;
    const std::string replay = run_rollscope({"play", "bloodwars-duel", "--format", "jsonl"}).out;
    const std::string shard = run_rollscope({"odds", "bloodwars-duel", "--shard", "1/2"}).out;
    // Each would take hours, unless it is refused before the work.
    const Words matrix{"matrix", "sxs-duel", "--fights", "1000000000", "-o"};
    const Words optimize{"optimize", "sxs-duel", "--fights", "1000000000", "-o"};
    const Words screenshot{"view", "sxs-duel", "--screenshot"};
    const Words probe{"view", "sxs-duel", "--probe"};
    const Words playing{"play", "sxs-duel", "-o"};
    const auto check_kept = [&](const std::string& text, const Words& names,
                                const std::vector<Words>& commands) {
        for (const std::string& name : names) {
            for (Words command : commands) {
                INFO(command.front(), " to ", name);
                command.push_back(folder.write(name, text));
                const Finished run = run_rollscope(command);
                CHECK(run.status == 2);
                CHECK(run.err.contains("would destroy"));
                CHECK(folder.read(name) == text);
            }
        }
    };
    check_kept(scenario, {"m.toml", "m", "m.csv"}, {matrix, screenshot, probe, playing});
    check_kept("\xEF\xBB\xBF"
               "Jeu = 'dofus'\nbroken [",
               {"m.txt"}, {matrix, playing});
    check_kept({"\xFF\xFEg\0a\0m\0e\0=\0", 12}, {"utf-16.txt"}, {matrix});
    check_kept(replay, {"old.replay", "old", "old.png"}, {matrix, screenshot, optimize});
    check_kept(shard, {"part.json"}, {matrix, optimize, playing});
}

TEST_CASE("an output is not given the ending of another kind, nor a folder that is missing") {
    const Scratch folder;
    CHECK(run_rollscope({"matrix", "sxs-duel", "-o", folder / "new.TOML"})
              .err.contains("another ending"));
    CHECK(run_rollscope({"optimize", "sxs-duel", "-o", folder / "new.replay"})
              .err.contains("another ending"));
    CHECK(run_rollscope(
              {"optimize", "sxs-duel", "--fights", "1000000000", "-o", folder / "no/a.toml"})
              .err.contains("no such folder"));
    const std::string owned = folder.write("owned", "charms");
    CHECK(run_rollscope({"optimize", "sxs-duel", "--own-file", owned, "-o", owned}).status == 2);
    CHECK(folder.read("owned") == "charms");
}

TEST_CASE("a file is replaced by one of its own kind") {
    const Scratch folder;
    for (int twice = 0; twice < 2; ++twice) {
        CHECK(run_rollscope({"play", "bloodwars-duel", "-o", folder / "a"}).status == 0);
        CHECK(run_rollscope({"matrix", "bloodwars-duel", "--fights", "1", "-o", folder / "b"})
                  .status == 0);
        CHECK(run_rollscope({"optimize", "bloodwars-duel", "--fights", "10000", "-o", folder / "c"})
                  .status == 0);
    }
}

TEST_CASE("a replay of any size, given for a scenario, is called a replay") {
    const Scratch folder;
    REQUIRE(run_rollscope({"play", "sxs-duel", "-o", folder / "fight"}).status == 0);
    REQUIRE(folder.read("fight").size() > rollscope::limit::scenario_bytes);
    CHECK(run_rollscope({"odds", folder / "fight"}).err.contains("is a replay"));
}
