// Work on a thread of its own, with progress and cancelling, so that drawing never waits.
#pragma once

#include "engine/base/types.hpp"
#include "engine/platform/workers.hpp"

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

namespace rollscope::viewer {

// Every core, for as long as `keep_going` says. It must not outlive `keep_going`.
inline Workers workers_for(const KeepGoing& keep_going) {
    const auto done = std::make_shared<std::atomic<double>>(0);
    return {.stopped = [&keep_going, done] { return !keep_going(*done); },
            .progress = [done](double share) { *done = share; }};
}

// The work can hand over results as often as it likes; the latest one waits to be taken.
template <class Result>
class Job {
public:
    using Deliver = std::function<void(Result)>;

    // Cancels what was running.
    void start(std::function<void(const KeepGoing&, const Deliver&)> work) {
        abandon();
        done_ = 0;
        running_ = true;
        thread_ = std::jthread{[this, work = std::move(work)](const std::stop_token& stop) {
            work(
                [&](double done) {
                    done_ = done;
                    return !stop.stop_requested();
                },
                [&](Result result) {
                    const std::scoped_lock lock{mutex_};
                    result_ = std::move(result);
                });
            running_ = false;
        }};
    }

    // Stops the work and keeps what it has delivered.
    void cancel() { thread_ = {}; }

    void abandon() {
        cancel();
        take();
    }

    std::optional<Result> take() {
        const std::scoped_lock lock{mutex_};
        return std::exchange(result_, std::nullopt);
    }

    // Until its last result has been taken.
    bool busy() const {
        if (running_) return true;
        const std::scoped_lock lock{mutex_};
        return result_.has_value();
    }

    double done() const { return done_; }

private:
    std::atomic<double> done_ = 0;
    std::atomic<bool> running_ = false;
    mutable std::mutex mutex_;
    std::optional<Result> result_;
    std::jthread thread_; // last, so that it is joined before the rest goes
};

} // namespace rollscope::viewer
