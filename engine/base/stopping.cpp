#include "engine/base/stopping.hpp"

namespace rollscope {
namespace {

struct ThreadsWork {
    const std::stop_token* stop = nullptr; // of the innermost `run_until_stopped`
    void (*give_way)() = nullptr;
};

constinit thread_local ThreadsWork work_in_hand;

// Work that gives way watches this in place of its own token, so other work pays nothing for that.
const std::stop_token& always_stopped() {
    static const std::stop_token token = [] {
        std::stop_source source;
        source.request_stop();
        return source.get_token();
    }();
    return token;
}

void take_in_hand(ThreadsWork work) {
    work_in_hand = work;
    const bool gives_way = work.give_way && work.stop && work.stop->stop_possible();
    stop_of_this_thread = gives_way ? &always_stopped() : work.stop;
}

class StopScope {
public:
    explicit StopScope(ThreadsWork work) { take_in_hand(work); }
    StopScope(const StopScope&) = delete;
    StopScope& operator=(const StopScope&) = delete;
    ~StopScope() { take_in_hand(outer_); }

private:
    ThreadsWork outer_ = work_in_hand;
};

} // namespace

bool run_until_stopped(const std::stop_token& stop, const std::function<void()>& work) {
    const StopScope scope{{&stop, work_in_hand.give_way}};
    try {
        work();
        return true;
    } catch (const Stopped&) {
        return false;
    }
}

void run_giving_way(void (*give_way)(), const std::function<void()>& work) {
    const StopScope scope{{work_in_hand.stop, give_way}};
    work();
}

void stop_or_give_way() {
    const ThreadsWork work = work_in_hand;
    if (work.give_way) {
        const StopScope none{{}}; // what the thread does meanwhile is no part of this work
        work.give_way();
    }
    if (work.stop->stop_requested()) throw Stopped{};
}

} // namespace rollscope
