#include "engine/cli/progress.hpp"

#include "engine/base/log.hpp"

#include <indicators/progress_bar.hpp>
#include <unistd.h>

#include <atomic>
#include <condition_variable>
#include <csignal>
#include <iostream>

namespace rollscope::cli {
namespace {

using namespace std::chrono_literals;

std::atomic<bool> was_interrupted = false;

} // namespace

struct ProgressBar::Bar {
    indicators::ProgressBar drawn{indicators::option::BarWidth{30},
                                  indicators::option::ShowPercentage{true},
                                  indicators::option::Stream{std::cerr}};
};

ProgressBar::ProgressBar() : due_(std::chrono::steady_clock::now() + 300ms) {}

ProgressBar::~ProgressBar() {
    if (bar_) std::cerr << "\r\x1b[K" << std::flush;
}

void ProgressBar::show(double done, const std::string& text) {
    const auto now = std::chrono::steady_clock::now();
    if (now < due_ || ::isatty(STDERR_FILENO) != 1) return;
    due_ = now + 100ms;
    if (!bar_) bar_ = std::make_unique<Bar>();
    bar_->drawn.set_option(indicators::option::PostfixText{text});
    // At 100 the library would end the line, which could then not be erased.
    bar_->drawn.set_progress(std::min<std::size_t>(99, static_cast<std::size_t>(done * 100)));
}

void catch_interrupt() {
    std::signal(SIGINT, [](int) {
        was_interrupted = true;
        std::signal(SIGINT, SIG_DFL);
    });
}

bool interrupted() { return was_interrupted; }

// A signal handler may do no more than set a flag, so a thread looks at the flag.
std::jthread stop_on_interrupt(std::stop_source source) {
    catch_interrupt();
    return std::jthread{[source = std::move(source)](const std::stop_token& ended) mutable {
        std::mutex mutex;
        std::unique_lock lock{mutex};
        std::condition_variable_any pause;
        while (!ended.stop_requested() && !pause.wait_for(lock, ended, 20ms, interrupted)) {
        }
        source.request_stop();
    }};
}

Exit unless_interrupted(Exit finished) {
    if (!interrupted()) return finished;
    log::warn("interrupted before the end");
    return Exit::interrupted;
}

} // namespace rollscope::cli
