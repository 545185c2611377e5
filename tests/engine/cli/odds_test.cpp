// rollscope odds.
#include "engine/formats/json.hpp"
#include "tests/support/fights.hpp"
#include "tests/support/process.hpp"

#include <csignal>
#include <thread>

using namespace rollscope;
using namespace rollscope::test;

TEST_CASE("odds prints its fixed keys, the same on any number of threads") {
    const Finished alone = run_rollscope({"odds", "sxs-duel", "--json", "--threads", "1"});
    CHECK(alone.status == 0);
    CHECK(alone.err == "");
    CHECK(run_rollscope({"odds", "sxs-duel", "--json", "--threads", "5"}).out == alone.out);

    const Value report = parse_json(alone.out).value();
    CHECK(report["fights"].integer() == 1000);
    CHECK(report["actions"].integer() > 1000);
    std::int64_t fights = 0;
    for (const char* name : {"left", "right", "draw"}) {
        const Value& outcome = report["outcomes"][name];
        fights += outcome["count"].integer();
        CHECK(outcome["share"].number() == outcome["count"].number() / 1000);
        CHECK(outcome["low"].number() <= outcome["share"].number());
        CHECK(outcome["high"].number() > outcome["share"].number());
    }
    CHECK(fights == 1000);
}

TEST_CASE("the odds as text have every section") {
    const std::string text = run_rollscope({"odds", "sxs-duel", "--precision", "5%"}).out;
    for (const char* part : {"Berserker wins", "Not modelled", "Rounds", "Winner's HP",
                             "Radiant Sear", "Expected", "closest"})
        CHECK_MESSAGE(text.contains(part), part);
}

TEST_CASE("Ctrl+C prints the odds so far") {
    Process odds{{built("rollscope"), "odds", "sxs-duel", "--fights", "10000000000", "--json"},
                 {"SPDLOG_LEVEL=debug"}};
    for (int tries = 0; tries < 6'000 && !odds.err().contains("played 1,000 fights"); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    odds.signal(SIGINT);
    const Finished finished = odds.wait();
    CHECK(finished.status == 130);
    CHECK(finished.err.contains("interrupted"));

    const std::int64_t fights = parse_json(finished.out).value()["fights"].integer();
    REQUIRE(fights >= 1000);
    CHECK(finished.out ==
          run_rollscope({"odds", "sxs-duel", "--fights", std::to_string(fights), "--json"}).out);
}

TEST_CASE("odds refuses counts, seeds and precisions that cannot be") {
    for (Words bad : {Words{"--fights", "0"},
                      {"--threads", "0"},
                      {"--precision", "nan"},
                      {"--precision", "2"},
                      {"--seed", "9007199254740991", "--fights", "2"}}) {
        bad.insert(bad.begin(), {"odds", "sxs-plain"});
        const Finished finished = run_rollscope(bad);
        CHECK(finished.status == 2);
        CHECK_MESSAGE(finished.err.contains(bad[2]), finished.err);
    }
    CHECK(run_rollscope({"odds", "sxs-plain", "--seed", "9007199254740991", "--fights", "1"})
              .status == 0);
}
