// A progress bar on standard error, and Ctrl+C as a request to stop early.
#pragma once

#include "engine/cli/command_line.hpp"
#include "engine/platform/signals.hpp"
#include "engine/platform/workers.hpp"

#include <chrono>
#include <memory>
#include <string>

namespace rollscope::cli {

// It shows only on a terminal, and only once the work has proved slow. It leaves no trace.
class ProgressBar {
public:
    ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(double done, const std::string& text);

private:
    struct Bar;

    std::unique_ptr<Bar> bar_;
    std::chrono::steady_clock::time_point due_;
};

// Calls `work` with a crew that has --threads, shows its progress and stops on Ctrl+C.
auto with_workers(const Arguments& arguments, const auto& work) {
    catch_interrupt();
    ProgressBar bar;
    return work(Workers{arguments.number("--threads", 0), interrupted,
                        [&](double done) { bar.show(done, ""); }});
}

// `finished`, unless there was a Ctrl+C, which it then tells of.
Exit unless_interrupted(Exit finished = Exit::done);

} // namespace rollscope::cli
