#include "engine/platform/signals.hpp"

#include <atomic>
#include <chrono>
#include <csignal>
#include <initializer_list>

namespace rollscope {
namespace {

using SignalClock = std::chrono::steady_clock;

enum class Caught : std::uint8_t { nothing, interrupt, everything };

std::atomic<Caught> caught = Caught::nothing;
std::atomic<SignalClock::time_point> first_caught_at;
std::atomic<int> ending_delays = 0;
std::atomic<int> fatal_signal = 0;

// It is never destroyed, since a signal may come while the program exits. No callback is ever put
// on it, so a request to stop only sets an atomic flag, which a signal handler may do.
std::stop_source& interrupt_source() {
    static auto* const source = new std::stop_source;
    return *source;
}

void end_if_due() {
    if (const int signal = fatal_signal; signal != 0 && ending_delays == 0) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
}

void on_request_to_end(int signal) {
    if (caught == Caught::everything || (caught == Caught::interrupt && signal == SIGINT)) {
        const auto now = SignalClock::now();
        SignalClock::time_point first;
        if (first_caught_at.compare_exchange_strong(first, now)) {
            interrupt_source().request_stop();
            return;
        }
        if (now - first < std::chrono::seconds{1}) return;
    }
    fatal_signal = signal;
    end_if_due();
}

void start_catching(Caught which) {
    interrupt_source(); // a handler could not make it
    caught = which;
    std::signal(SIGINT, on_request_to_end);
}

} // namespace

// One that is ignored, as under `nohup`, stays so.
void watch_requests_to_end() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT})
        if (std::signal(signal, on_request_to_end) == SIG_IGN) std::signal(signal, SIG_IGN);
}

void catch_interrupt() { start_catching(Caught::interrupt); }

void catch_requests_to_end() {
    watch_requests_to_end();
    start_catching(Caught::everything);
}

std::stop_token interruption() { return interrupt_source().get_token(); }

bool interrupted() { return interrupt_source().stop_requested(); }

EndingDelay::EndingDelay() { ++ending_delays; }

EndingDelay::~EndingDelay() {
    --ending_delays;
    end_if_due();
}

bool EndingDelay::is_awaited() { return fatal_signal != 0; }

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

void survive_closed_pipes() { std::signal(SIGPIPE, SIG_IGN); }

} // namespace rollscope
