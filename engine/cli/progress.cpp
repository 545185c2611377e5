#include "engine/cli/progress.hpp"

#include "engine/base/log.hpp"
#include "engine/platform/terminal.hpp"

#include <indicators/progress_bar.hpp>

#include <iostream>

namespace rollscope::cli {

using namespace std::chrono_literals;

struct ProgressBar::Bar {
    indicators::ProgressBar drawn{indicators::option::BarWidth{30},
                                  indicators::option::ShowPercentage{true},
                                  indicators::option::Stream{std::cerr}};
};

ProgressBar::ProgressBar() : due_(std::chrono::steady_clock::now() + 300ms) {}

ProgressBar::~ProgressBar() { erase(); }

void ProgressBar::erase() {
    if (bar_) std::cerr << erase_line << std::flush;
    bar_.reset();
}

void ProgressBar::show(double done, const std::string& text) {
    const auto now = std::chrono::steady_clock::now();
    if (now < due_ || !standard_error_is_terminal()) return;
    due_ = now + 100ms;
    if (!bar_) bar_ = std::make_unique<Bar>();
    bar_->drawn.set_option(indicators::option::PostfixText{text});
    // At 100 the library would end the line, which could then not be erased.
    bar_->drawn.set_progress(std::min<std::size_t>(99, static_cast<std::size_t>(done * 100)));
}

Exit unless_interrupted(Exit finished) {
    if (!interrupted()) return finished;
    log::warn("interrupted before the end");
    return Exit::interrupted;
}

} // namespace rollscope::cli
