#include "engine/platform/workers.hpp"

#include <tbb/info.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace rollscope {

std::size_t available_threads() {
    return static_cast<std::size_t>(tbb::info::default_concurrency());
}

void run_workers(std::size_t count, const std::function<void(std::size_t worker)>& work) {
    if (count == 1) return work(0);
#ifdef __SANITIZE_THREAD__
    // The sanitizer cannot see into TBB's own library, and would raise false alarms.
    std::vector<std::jthread> threads(count);
    for (std::size_t worker = 0; worker < count; ++worker)
        threads[worker] = std::jthread{work, worker};
#else
    tbb::parallel_for(std::size_t{0}, count, work, tbb::simple_partitioner{});
#endif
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
