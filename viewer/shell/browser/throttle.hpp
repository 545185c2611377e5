#pragma once

#include "engine/base/types.hpp"

#include <chrono>
#include <optional>

namespace rollscope::viewer {

// Says yes at first, and then at most once in a span of time.
class Throttle {
public:
    explicit Throttle(Seconds span) : span_(span) {}

    bool is_due() {
        if (last_ && std::chrono::steady_clock::now() - *last_ < span_) return false;
        restart();
        return true;
    }

    void restart() { last_ = std::chrono::steady_clock::now(); }

private:
    Seconds span_;
    std::optional<std::chrono::steady_clock::time_point> last_;
};

} // namespace rollscope::viewer
