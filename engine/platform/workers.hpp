// The threads on which the engine does long work.
#pragma once

#include "engine/base/stopping.hpp"

#include <cstddef>
#include <functional>
#include <stop_token>

namespace rollscope {

std::size_t available_threads();

// The threads that some long work may use, and how it is followed and stopped.
struct Workers {
    std::size_t threads = 0; // 0 for all
    std::stop_token stop;
    std::function<void(double done)> progress; // one thread at a time calls it

    bool told_to_stop() const { return stop.stop_requested(); }

    // Does the tasks, the lowest first, each until a `stop_point` ends it. Gives how many of the
    // first were done in full, which is all unless it was told to stop.
    std::size_t run(std::size_t tasks, const std::function<void(std::size_t task)>& work) const;

    // For the stretch of the work between two shares of the whole.
    Workers part(double from, double to) const;
};

} // namespace rollscope
