// Files past the limits under a cap on memory, and saves that fail.
#include "tests/engine/cli/command.hpp"

#include <fmt/format.h>

using namespace rollscope;
using namespace rollscope::test;

namespace {

void check_refused_in_1_gb(const std::string& make, const char* command, std::string_view why) {
    constexpr auto cap = memory_can_be_capped ? "1000000" : "unlimited";
    const Finished run =
        in_shell(fmt::format("{}; ulimit -v {}; rollscope {}", make, cap, command));
    CHECK_MESSAGE(run.status == 2, make << run.err);
    check_has(run.err, {why});
}

} // namespace

TEST_CASE("what is past a limit is refused by name within 1 GB") {
    const auto many = [](const char* text, int bytes) {
        return fmt::format("yes '{}' | tr -d '\\n' | head -c {}", text, bytes);
    };
    check_refused_in_1_gb("truncate -s 3G a.toml", "check a.toml", "limit of 1 MiB");
    check_refused_in_1_gb("true", "check /dev/zero", "limit of 1 MiB");
    check_refused_in_1_gb("truncate -s 513M a.replay", "show a.replay", "limit of 512 MiB");
    check_refused_in_1_gb("truncate -s 300M a.replay", "show a.replay", "limit of 8 MiB");
    check_refused_in_1_gb(fmt::format("(printf 'a = '; {}) > a.toml", many("[", 1'000'000)),
                          "check a.toml", "limit of 32");
    check_refused_in_1_gb(fmt::format("({}) > a.replay", many("[", 1'000'000)), "show a.replay",
                          "not a replay");
    const auto plan_of = [&](int bytes) {
        return fmt::format("(rollscope new dq9; printf 'plan = ['; {}; echo ']') > a.toml",
                           many("0,", bytes));
    };
    check_refused_in_1_gb(plan_of(1'000'000), "check a.toml", "150000 separators");
    check_refused_in_1_gb(plan_of(290'000), "check a.toml", "the limit is");
    check_refused_in_1_gb("(rollscope new dofus; seq -f 'key%g = 1' 70000) > a.toml",
                          "check a.toml", "1000 entries");
    check_refused_in_1_gb("(rollscope new dq9; seq -f '[content.gear.g%g]' 40000) > a.toml",
                          "check a.toml", "10000 table headers");
    check_refused_in_1_gb("(rollscope new dq9; seq -f '[content.gear.g%g]' 9000) > a.toml",
                          "check a.toml", "1000 entries");
    check_refused_in_1_gb("true", "merge /dev/zero", "limit of 8 MiB");
    check_refused_in_1_gb(fmt::format("({}) > a.json", many("[", 1'000'000)), "merge a.json",
                          "limit of 32");
    check_refused_in_1_gb(fmt::format("(printf [; {}; echo 0]) > a.json", many("0,", 8'000'000)),
                          "merge a.json", "is not the JSON of");
    check_refused_in_1_gb("true", "odds sxs-duel --shard 1/1000001", "up to 1,000,000");
    check_refused_in_1_gb("true", "luck sxs-duel --rollouts 1000001", "--rollouts");
    check_refused_in_1_gb("true", "check dofus-duel --set rules.map=$(printf %65s | tr ' ' .)",
                          "64");
    check_refused_in_1_gb("true", "odds dq9-boss --set rules.round_cap=1001", "1 to 1,000");
}

TEST_CASE(
    "a fight with more explanations than a recording has room for is saved and verified in 1 GB" *
    doctest::skip(!memory_can_be_capped)) {
    const Finished run = in_shell(
        fmt::format("ulimit -v 1000000; rollscope play '{}' --json -o a.replay > /dev/null && "
                    "rollscope verify a.replay && grep -q 'Not recorded' a.replay",
                    fault_file("limits/sxs-modifiers")));
    CHECK_MESSAGE(run.status == 0, run.err);
}

// A thread's stack is as large as the limit on the first one's, which here is more than the memory.
TEST_CASE("where no thread can be made, the one that there is gives the same report" *
          doctest::skip(!memory_can_be_capped)) {
    const Finished run =
        in_shell("ulimit -s 2000000; ulimit -v 1000000; rollscope odds sxs-plain --threads 2");
    CHECK(run.status == 0);
    CHECK(run.out == output_of({"odds", "sxs-plain"}));
}

TEST_CASE("a save that runs out of room is an error, and leaves the old file whole and no other") {
    for (const char* command :
         {"play sxs-duel", "matrix sxs-duel --fights 1", "optimize dq9-boss --fights 10000"}) {
        // The limit is for the program alone, whose own output goes to a pipe.
        const Finished run =
            in_shell(fmt::format("mkdir d; echo old > d/file; (ulimit -f 0; rollscope {} -o d/file "
                                 "2>&1; echo status $?) | cat; ls -A d; cat d/file",
                                 command));
        check_has(run.out, {"d/file: cannot be written", "status 2\nfile\nold\n"});
    }
}

TEST_CASE("a full device, a missing folder and a folder are errors that name the path") {
    for (const char* path : {"/dev/full", "/no/such/folder/a.replay", "."})
        check_has(run_rollscope({"play", "sxs-plain", "-o", path}).err,
                  {path, "cannot be written"});
    CHECK(in_shell("rollscope play sxs-plain > /dev/full").status == 2);
}

TEST_CASE("an altered replay is reported at the line that was changed") {
    const Scratch folder;
    const std::string replay = output_of({"play", "sxs-plain", "--format", "jsonl"});
    const auto line = 1 + std::ranges::count(replay.substr(0, replay.find("\"amount\":")), '\n');
    check_has(complaint_of({"show", folder.write("a.replay",
                                                 replaced(replay, "\"amount\":", "\"amount\":1"))}),
              {fmt::format("a.replay:{}: ", line), "altered"});
}

TEST_CASE("a name with an escape code stays text in every report") {
    const std::string name = "fighters.0.name=\x1b[2JAnn";
    for (Words command : {Words{"odds"},
                          {"luck", "--rollouts", "20"},
                          {"find", "--where", "winner == left"},
                          {"compare"},
                          {"weights", "--fights", "10"},
                          {"optimize", "--fights", "10000"}}) {
        command.insert(command.end(), {"--set", name, "bloodwars-duel"});
        const std::string text = output_of(command);
        check_has(text, {"[2JAnn"});
        CHECK_FALSE(text.contains('\x1b'));
    }
}
