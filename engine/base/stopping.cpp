#include "engine/base/stopping.hpp"

#include <utility>

namespace rollscope {
namespace {

class StopScope {
public:
    explicit StopScope(const std::stop_token& stop)
        : outer_(std::exchange(stop_of_this_thread, &stop)) {}
    StopScope(const StopScope&) = delete;
    StopScope& operator=(const StopScope&) = delete;
    ~StopScope() { stop_of_this_thread = outer_; }

private:
    const std::stop_token* outer_;
};

} // namespace

bool run_until_stopped(const std::stop_token& stop, const std::function<void()>& work) {
    const StopScope scope{stop};
    try {
        work();
        return true;
    } catch (const Stopped&) {
        return false;
    }
}

} // namespace rollscope
