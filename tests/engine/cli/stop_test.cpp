// Ctrl+C in every command that plays: it ends, and says what it has and what it has not measured.
#include "engine/base/text.hpp"
#include "tests/engine/cli/command.hpp"

#include <csignal>
#include <thread>

using namespace rollscope;
using namespace rollscope::test;

namespace {

using namespace std::chrono_literals;

// Sends Ctrl+C twice, as `timeout` does, a while after the analysis has begun.
Finished after_ctrl_c(Words arguments, std::chrono::milliseconds wait) {
    arguments.insert(arguments.begin(), built("rollscope"));
    Process program{arguments, {"SPDLOG_LEVEL=debug"}};
    for (int tries = 0; tries < 6'000 && !program.err().contains("the analysis begins"); ++tries)
        std::this_thread::sleep_for(10ms);
    std::this_thread::sleep_for(wait);
    program.signal(SIGINT);
    std::this_thread::sleep_for(200us);
    program.signal(SIGINT);
    const Finished finished = program.wait();
    CHECK(finished.status == 130);
    return finished;
}

// However slow the machine, some wait is long enough for a first result.
Finished with_some_result(const Words& arguments) {
    for (auto wait = 200ms;; wait *= 2) {
        Finished finished = after_ctrl_c(arguments, wait);
        if (!finished.err.contains("before the first result") || wait > 1min) return finished;
    }
}

} // namespace

TEST_CASE("within a decision that takes minutes, each analysis stops and has measured nothing") {
    for (Words command : {Words{"odds"},
                          {"compare", "--with", "fighters.0.stats.agility=5"},
                          {"find", "--where", "rounds > 1"},
                          {"luck"},
                          {"weights"},
                          {"why"},
                          {"weights", "--sweep", "agility"},
                          {"matrix", "--preset", "p"},
                          {"optimize"}}) {
        CAPTURE(command[0]);
        command.insert(command.end(), {"--json", fault_file("limits/dofus-slow-decision")});
        const Finished finished = after_ctrl_c(command, 100ms);
        check_has(finished.err, {"Not measured"});
        CHECK(parse_json(finished.out).value()["measured"] == Value{false});
    }
}

TEST_CASE("stopped odds have their first fights, however few") {
    const Finished finished = with_some_result(
        {"odds", fault_file("limits/dofus-wall-16"), "--json", "--fights", "100000"});
    CHECK(parse_json(finished.out).value()["fights"].integer() > 0);
}

TEST_CASE("a stopped report tells what was not measured from what has no effect") {
    const std::string weights =
        with_some_result({"weights", "sxs-duel", "--fights", "1000000000"}).out;
    check_has(weights, {"Not measured"});
    CHECK_FALSE(weights.contains("changed no fight"));
    const std::string matrix =
        with_some_result({"matrix", "sxs-duel", "--fights", "1000000000"}).out;
    check_has(matrix, {"The first empty cell has only", "The rest were not measured"});
    // The first row has a name, and neither a cell that is whole nor a mean.
    CHECK(split(matrix, '\n').at(3).find_first_of("0123456789") == std::string_view::npos);
    check_has(with_some_result({"luck", "sxs-duel", "--rollouts", "1000000"}).out,
              {"Turning points were not measured"});
    check_has(
        with_some_result({"find", "sxs-duel", "--where", "rounds > 999", "--fights", "1000000000"})
            .err,
        {"later seeds were not measured"});
    const Value search =
        parse_json(
            with_some_result({"optimize", "sxs-duel", "--fights", "1000000000", "--json"}).out)
            .value();
    CHECK(search["finished"] == Value{false});
    CHECK(search["base"].is_null());
}

TEST_CASE("a stopped shard is refused as one") {
    const Scratch folder;
    const Finished shard =
        with_some_result({"odds", "sxs-plain", "--fights", "10000000000", "--shard", "1/1"});
    check_has(complaint_of({"merge", folder.write("1.json", shard.out)}), {"was stopped after"});
}
