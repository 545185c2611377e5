#include "engine/platform/workers.hpp"

#include "engine/base/log.hpp"
#include "engine/platform/team.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <system_error>
#include <vector>

namespace rollscope {

std::size_t Workers::run(std::size_t tasks,
                         const std::function<void(std::size_t task)>& work) const {
    // The first task is the caller's, so that progress is told however late this thread is run.
    std::atomic<std::size_t> next = 1;
    std::mutex mutex;
    std::size_t first_undone = tasks;
    const auto take_tasks = [&](bool tells_progress) {
        std::size_t task = tells_progress ? 0 : next++;
        run_until_stopped(stop, [&] {
            for (; task < tasks; task = next++) {
                stop_point();
                work(task);
                if (tells_progress && progress)
                    progress(static_cast<double>(task + 1) / static_cast<double>(tasks));
            }
        });
        const std::scoped_lock lock{mutex};
        first_undone = std::min(first_undone, task);
    };

    // The futures bring an exception, such as a lack of memory, back to the caller.
    std::vector<std::future<void>> helpers;
    const std::size_t wanted =
        std::min({tasks, threads > 0 ? threads : tasks, available_threads()});
    try {
        while (helpers.size() + 1 < wanted)
            helpers.push_back(std::async(std::launch::async, take_tasks, false));
    } catch (const std::system_error& refusal) {
        // The threads that there are do the same work.
        log::debug(std::string{"a thread cannot be made: "} + refusal.what());
    }
    take_tasks(true);
    for (std::future<void>& helper : helpers) helper.get();
    return first_undone;
}

std::size_t Workers::share(std::size_t tasks, std::span<std::byte> result,
                           const std::function<void(std::size_t task)>& work,
                           const std::function<void(std::size_t task)>& take) const {
    std::vector<bool> taken(tasks);
    double count = 0;
    run_until_stopped(stop, [&] {
        team->share(tasks, result, work, [&](std::size_t task) {
            take(task);
            taken[task] = true;
            if (progress) progress(++count / static_cast<double>(tasks));
            stop_point();
        });
    });
    return static_cast<std::size_t>(std::ranges::find(taken, false) - taken.begin());
}

Workers Workers::part(double from, double to) const {
    if (!progress) return *this;
    return {threads, stop,
            [whole = progress, from, to](double done) { whole(from + (to - from) * done); }, team};
}

} // namespace rollscope
