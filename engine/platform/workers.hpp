// The threads on which the engine does long work.
#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace rollscope {

std::size_t available_threads();

// Calls `work` once with each number below `count`, on up to that many threads, and waits.
void run_workers(std::size_t count, const std::function<void(std::size_t worker)>& work);

// The threads that some long work may use, and how it is followed and stopped.
struct Workers {
    std::size_t threads = 0; // 0 for all
    std::stop_token stop;
    std::function<void(double done)> progress; // one thread at a time calls it

    bool told_to_stop() const { return stop.stop_requested(); }

    // Does the tasks, the lowest first. False if it was told to stop: some may then be undone or
    // cut short, so the caller discards them all.
    bool run(std::size_t tasks, const std::function<void(std::size_t task)>& work) const;

    // For the stretch of the work between two shares of the whole.
    Workers part(double from, double to) const;
};

} // namespace rollscope
