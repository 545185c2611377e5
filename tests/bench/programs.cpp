#include "tests/bench/programs.hpp"

#include <spawn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>

namespace rollscope::bench {

Cost run_program(std::vector<std::string> command, int copies) {
    std::vector<char*> argv;
    argv.reserve(command.size() + 1);
    for (std::string& word : command) argv.push_back(word.data());
    argv.push_back(nullptr);
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    const int output = memfd_create("output", 0);
    posix_spawn_file_actions_adddup2(&quiet, output, STDOUT_FILENO);

    Cost cost;
    const auto start = std::chrono::steady_clock::now();
    for (int copy = 0; copy < copies; ++copy)
        if (posix_spawn(nullptr, argv.front(), &quiet, nullptr, argv.data(), environ) != 0)
            cost.succeeded = false;
    int status = 0;
    for (rusage usage{}; wait3(&status, 0, &usage) > 0;) {
        cost.succeeded = cost.succeeded && status == 0;
        cost.megabytes = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
    }
    cost.seconds = std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count();
    posix_spawn_file_actions_destroy(&quiet);
    cost.output.resize(static_cast<std::size_t>(lseek(output, 0, SEEK_END)));
    if (pread(output, cost.output.data(), cost.output.size(), 0) < 0) cost.succeeded = false;
    close(output);
    return cost;
}

// A child's peak starts from its parent's. So a small shell starts the program and leaves it to
// this process to wait for.
Cost run_apart(std::vector<std::string> command) {
    command.insert(command.begin(), {"/bin/sh", "-c", R"("$@" >/dev/null 2>&1 &)", "sh"});
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    const Cost cost = run_program(std::move(command));
    prctl(PR_SET_CHILD_SUBREAPER, 0);
    return cost;
}

} // namespace rollscope::bench
