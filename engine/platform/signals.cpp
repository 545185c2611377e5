#include "engine/platform/signals.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace rollscope {
namespace {

std::atomic<bool> was_interrupted = false;

} // namespace

void catch_interrupt() {
    std::signal(SIGINT, [](int) {
        was_interrupted = true;
        std::signal(SIGINT, SIG_DFL);
    });
}

void catch_requests_to_end() {
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { was_interrupted = true; });
}

bool interrupted() { return was_interrupted; }

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

void survive_closed_pipes() { std::signal(SIGPIPE, SIG_IGN); }

} // namespace rollscope
