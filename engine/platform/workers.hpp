// The threads on which the engine does long work.
#pragma once

#include "engine/base/stopping.hpp"

#include <cstddef>
#include <functional>
#include <mutex>
#include <span>
#include <stop_token>

namespace rollscope {

class Team;

std::size_t available_threads();

// The threads that some long work may use, and how it is followed and stopped.
struct Workers {
    std::size_t threads = 0; // 0 for all
    std::stop_token stop;
    std::function<void(double done)> progress; // one thread at a time calls it
    Team* team = nullptr;                      // it takes the place of threads in `gather`

    bool told_to_stop() const { return stop.stop_requested(); }

    // Does the tasks, the lowest first, each until a `stop_point` ends it. Gives how many of the
    // first were done in full, which is all unless it was told to stop.
    std::size_t run(std::size_t tasks, const std::function<void(std::size_t task)>& work) const;

    // The same for tasks whose whole effect is the plain data that they return, which a team can
    // therefore share. `take` is given each task and its result, one at a time and in any order.
    template <class Work, class Take>
    std::size_t gather(std::size_t tasks, const Work& work, const Take& take) const {
        using Made = std::invoke_result_t<Work, std::size_t>;
        static_assert(std::is_trivially_copyable_v<Made>);
        if (team) {
            Made made;
            return share(
                tasks, std::as_writable_bytes(std::span{&made, 1}),
                [&](std::size_t task) { made = work(task); },
                [&](std::size_t task) { take(task, made); });
        }
        std::mutex taking;
        return run(tasks, [&](std::size_t task) {
            const Made made = work(task);
            const std::scoped_lock lock{taking};
            take(task, made);
        });
    }

    // For the stretch of the work between two shares of the whole.
    Workers part(double from, double to) const;

private:
    std::size_t share(std::size_t tasks, std::span<std::byte> result,
                      const std::function<void(std::size_t task)>& work,
                      const std::function<void(std::size_t task)>& take) const;
};

} // namespace rollscope
