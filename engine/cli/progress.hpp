// A progress bar on standard error, and Ctrl+C as a request to stop early.
#pragma once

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

// From now on the first Ctrl+C only sets `interrupted`; a second one ends the program.
void catch_interrupt();
bool interrupted();

} // namespace rollscope::cli
