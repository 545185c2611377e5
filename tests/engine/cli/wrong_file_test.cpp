// Commands that are given the wrong kind of file.
#include "tests/support/fights.hpp"
#include "tests/support/process.hpp"

using namespace rollscope::test;

TEST_CASE("play does not save a replay over its scenario") {
    const Scratch folder;
    const std::string text = run_rollscope({"new", "sword-x-staff"}).out;
    for (const char* name : {"duel.toml", "duel"}) {
        const std::string file = folder.write(name, text);
        CHECK(run_rollscope({"play", file, "-o", file}).status == 2);
        CHECK(folder.read(name) == text);
    }
}

TEST_CASE("a replay of any size, given for a scenario, is called a replay") {
    const Scratch folder;
    REQUIRE(run_rollscope({"play", "sxs-duel", "-o", folder / "fight"}).status == 0);
    REQUIRE(folder.read("fight").size() > rollscope::limit::scenario_bytes);
    CHECK(run_rollscope({"odds", folder / "fight"}).err.contains("is a replay"));
}
