#include "engine/platform/workers.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace rollscope {

// `hardware_concurrency` counts the whole machine, of which a batch job may have only a few cores.
std::size_t available_threads() {
    cpu_set_t allowed{};
    ::sched_getaffinity(0, sizeof allowed, &allowed);
    return static_cast<std::size_t>(std::max(1, CPU_COUNT(&allowed)));
}

void run_workers(std::size_t count, const std::function<void(std::size_t worker)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&] {
        for (std::size_t worker = 0; (worker = next++) < count;) work(worker);
    };
    // The futures bring an exception, such as a lack of memory, back to the caller.
    std::vector<std::future<void>> ends;
    std::vector<std::jthread> threads;
    for (std::size_t more = 1; more < std::min(count, available_threads()); ++more) {
        std::packaged_task<void()> task{take_turns};
        ends.push_back(task.get_future());
        threads.emplace_back(std::move(task));
    }
    take_turns();
    for (std::future<void>& end : ends) end.get();
}

bool Workers::run(std::size_t tasks, const std::function<void(std::size_t task)>& work) const {
    std::atomic<std::size_t> next = 0;
    run_workers(std::min(tasks, threads > 0 ? threads : available_threads()),
                [&](std::size_t worker) {
                    for (std::size_t task = 0; !told_to_stop() && (task = next++) < tasks;) {
                        work(task);
                        if (worker == 0 && progress)
                            progress(static_cast<double>(task + 1) / static_cast<double>(tasks));
                    }
                });
    return !told_to_stop();
}

Workers Workers::part(double from, double to) const {
    if (!progress) return *this;
    return {threads, stop,
            [whole = progress, from, to](double done) { whole(from + (to - from) * done); }};
}

} // namespace rollscope
