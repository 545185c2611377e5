// The one way to stop. Work runs inside `run_until_stopped`, and whatever can take long calls
// `stop_point` as it goes, so no function between the two has to pass a token on.
#pragma once

#include <exception>
#include <functional>
#include <stop_token>

namespace rollscope {

// Unwinds work that was told to stop, so that nothing half done is mistaken for a result.
class Stopped : public std::exception {};

// Calls `work` on this thread. False if `stop` cut it short. An inner call hides the token of an
// outer one, so with an empty token the work always finishes.
bool run_until_stopped(const std::stop_token& stop, const std::function<void()>& work);

// For work that shares the thread that draws, as in a page. Each `stop_point` of it that could stop
// it first calls `give_way`, which may let the thread do other things and come back.
void run_giving_way(void (*give_way)(), const std::function<void()>& work);

// What `stop_point` looks at: null, or a token that is stopped if there is anything to do.
inline constinit thread_local const std::stop_token* stop_of_this_thread = nullptr;

[[gnu::cold]] void stop_or_give_way();

inline void stop_point() {
    if (stop_of_this_thread != nullptr && stop_of_this_thread->stop_requested()) [[unlikely]]
        stop_or_give_way();
}

} // namespace rollscope
