// A save loses nothing: not to a full disk, a signal, or a name that stands for an open file.
#include "tests/engine/cli/command.hpp"

#include <sys/wait.h>

#include <csignal>
#include <thread>

using namespace rollscope;
using namespace rollscope::test;

namespace {

// Sends the signal while a draft of the folder's file "a" is being written, and gives the status.
int signal_while_saving(const Scratch& folder, int signal) {
    const auto has_draft = [&] { return !files_in(folder / "", ".tmp").empty(); };
    for (int tries = 0; tries < 50; ++tries) {
        folder.write("a", "old");
        Process play{
            {built("rollscope"), "play", fault_file("limits/sxs-ticks"), "-o", folder / "a"}};
        const auto has_saved = [&] { return std::filesystem::file_size(folder / "a") != 3; };
        while (!has_draft() && !has_saved() && play.err().empty()) std::this_thread::yield();
        // Held still, it cannot finish between the last look and the signal.
        play.signal(SIGSTOP);
        siginfo_t held{};
        ::waitid(P_PID, play.id(), &held, WSTOPPED | WEXITED | WNOWAIT);
        const bool in_time = has_draft();
        play.signal(in_time ? signal : SIGKILL);
        play.signal(SIGCONT);
        if (const int status = play.wait().status; in_time) return status;
    }
    return 0;
}

} // namespace

TEST_CASE("a save that is killed leaves the old file whole, and its draft blocks no later one") {
    const Scratch folder;
    REQUIRE(signal_while_saving(folder, SIGKILL) == 128 + SIGKILL);
    CHECK(folder.read("a") == "old");
    output_of({"play", "sxs-plain", "-o", folder / "a"});
    output_of({"verify", folder / "a"});
}

TEST_CASE("a signal during a save ends the program with one whole file and no draft") {
    for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
        const Scratch folder;
        const auto inherited = std::signal(signal, SIG_DFL); // the tests may run under nohup
        CHECK(signal_while_saving(folder, signal) == 128 + signal);
        std::signal(signal, inherited);
        CHECK(files_in(folder / "", ".tmp").empty());
        if (folder.read("a") != "old") output_of({"verify", folder / "a"});
    }
}

// limits_test.cpp has the same under a limit on a file's size, which needs no namespace.
TEST_CASE("on a full disk a save is an error, and leaves the old file whole and no other") {
    const std::string small_disk = "mkdir d; unshare -rm sh -c 'mount -t tmpfs -o size=64k none d";
    if (in_shell(small_disk + "'").status != 0) {
        MESSAGE("not run: this system lets no user mount a disk of their own");
        return;
    }
    const Finished run =
        in_shell(small_disk +
                 "; echo old > d/a; rollscope play sxs-duel -o d/a; echo $?; ls -A d; cat d/a'");
    check_has(run.err, {"d/a: cannot be written: No space left on device"});
    CHECK(run.out == "2\na\nold\n");
}

TEST_CASE("an output to /dev/stdout goes after what is there and what was printed") {
    const std::string matrix = "rollscope matrix bloodwars-duel --fights 1 --format csv";
    const std::string csv = in_shell(matrix).out;
    CHECK(in_shell("echo kept > log; " + matrix + " -o /dev/stdout >> log; cat log").out ==
          "kept\n" + csv + csv);
    CHECK(in_shell(matrix + " -o /dev/fd/1 > log; cat log").out == csv + csv);
    CHECK(in_shell(matrix + " -o /dev/stdout | cat").out == csv + csv);
}
