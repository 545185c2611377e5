#include "engine/platform/signals.hpp"

#include <atomic>
#include <condition_variable>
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

// A signal handler may do no more than set a flag, so a thread looks at the flag.
std::jthread stop_on_interrupt(std::stop_source source) {
    catch_interrupt();
    return std::jthread{[source = std::move(source)](const std::stop_token& ended) mutable {
        std::mutex mutex;
        std::unique_lock lock{mutex};
        std::condition_variable_any pause;
        while (!ended.stop_requested() &&
               !pause.wait_for(lock, ended, std::chrono::milliseconds{20}, interrupted)) {
        }
        source.request_stop();
    }};
}

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

void survive_closed_pipes() { std::signal(SIGPIPE, SIG_IGN); }

} // namespace rollscope
