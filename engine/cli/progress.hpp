// A progress bar on standard error, and Ctrl+C as a request to stop early.
#pragma once

#include "engine/analysis/analysis.hpp"
#include "engine/cli/command_line.hpp"
#include "engine/platform/signals.hpp"

#include <chrono>
#include <memory>
#include <string>
#include <thread>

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

// Runs an analysis on --threads, with a progress bar, until it ends or Ctrl+C stops it. `caption`
// gives the text beside the bar.
template <class Request, class Answer = Request::Answer>
Checked<Answer> analyse_in_terminal(const Request& request, const Arguments& arguments,
                                    std::string (*caption)(const Answer&) = nullptr) {
    const std::stop_source source;
    const std::jthread relay = stop_on_interrupt(source);
    ProgressBar bar;
    std::string text;
    return analyse(request,
                   {arguments.number("--threads", 0), source.get_token(),
                    [&](double done) { bar.show(done, text); }},
                   [&](const Answer& so_far) {
                       if (caption) text = caption(so_far);
                   });
}

// After a Ctrl+C, warns and gives Exit::interrupted; otherwise gives `finished`.
Exit unless_interrupted(Exit finished = Exit::done);

} // namespace rollscope::cli
