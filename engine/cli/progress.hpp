// A progress bar on standard error, and Ctrl+C as a request to stop early.
#pragma once

#include "engine/analysis/analysis.hpp"
#include "engine/base/log.hpp"
#include "engine/cli/command_line.hpp"
#include "engine/platform/signals.hpp"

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
    void erase();

private:
    struct Bar;

    std::unique_ptr<Bar> bar_;
    std::chrono::steady_clock::time_point due_;
};

// Gives what `work` gives, or throws Stopped if Ctrl+C comes first.
auto until_interrupted(const auto& work) {
    catch_interrupt();
    log::debug("the analysis begins");
    std::optional<decltype(work())> done;
    if (!run_until_stopped(interruption(), [&] { done.emplace(work()); })) throw Stopped{};
    return std::move(*done);
}

// Runs an analysis on --threads, with a progress bar, until it ends or Ctrl+C stops it. `caption`
// gives the text beside the bar. It throws Stopped if nothing was measured by then.
template <class Request, class Answer = Request::Answer>
Checked<Answer> analyse_in_terminal(const Request& request, const Arguments& arguments,
                                    std::string (*caption)(const Answer&) = nullptr) {
    ProgressBar bar;
    std::string text;
    const Workers workers{arguments.number("--threads", 0), interruption(),
                          [&](double done) { bar.show(done, text); }};
    Checked<Answer> answer = until_interrupted([&] {
        return analyse(request, workers, [&](const Answer& so_far) {
            if (caption) text = caption(so_far);
        });
    });
    if (interrupted() && answer && !answer->measured()) throw Stopped{};
    return answer;
}

// After a Ctrl+C, warns and gives Exit::interrupted; otherwise gives `finished`.
Exit unless_interrupted(Exit finished = Exit::done);

} // namespace rollscope::cli
