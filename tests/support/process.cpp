#include "tests/support/process.hpp"

#include "engine/platform/paths.hpp"
#include "tests/support/fights.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace rollscope::test {

Scratch::Scratch() : folder_(must(TemporaryFolder::make())) {}

std::string Scratch::write(std::string_view name, std::string_view bytes) const {
    must(write_file(*this / name, bytes));
    return *this / name;
}

std::string Scratch::read(std::string_view name) const {
    return read_file(*this / name, limit::replay_bytes, "a test's file").value_or("");
}

Process::Process(Words command, const Words& environment) {
    Words words{"env", "-C", folder_ / ""};
    for (const std::string& name : environment)
        if (!name.contains('=')) words.insert(words.end(), {"-u", name});
    for (const std::string& setting : environment)
        if (setting.contains('=')) words.push_back(setting);
    std::ranges::move(command, std::back_inserter(words));

    std::vector<char*> argv;
    argv.reserve(words.size() + 1);
    for (std::string& word : words) argv.push_back(word.data());
    argv.push_back(nullptr);
    const std::string out = folder_ / "out";
    const std::string err = folder_ / "err";

    id_ = ::fork();
    if (id_ == 0) {
        ::prctl(PR_SET_PDEATHSIG, SIGTERM);
        ::dup2(::open(out.c_str(), O_WRONLY | O_CREAT, 0600), STDOUT_FILENO);
        ::dup2(::open(err.c_str(), O_WRONLY | O_CREAT, 0600), STDERR_FILENO);
        ::execvp(argv.front(), argv.data());
        ::_exit(127);
    }
    REQUIRE(id_ > 0);
}

Process::~Process() {
    if (id_ <= 0) return;
    signal(SIGTERM);
    ::waitpid(id_, nullptr, 0);
}

void Process::signal(int number) const {
    if (id_ > 0) ::kill(id_, number);
}

Finished Process::wait() {
    int status = 0;
    ::waitpid(std::exchange(id_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(), err()};
}

std::string built(std::string_view program) { return (program_dir() / program).string(); }

Finished run_rollscope(Words arguments, const Words& environment) {
    arguments.insert(arguments.begin(), built("rollscope"));
    return Process{std::move(arguments), environment}.wait();
}

} // namespace rollscope::test
