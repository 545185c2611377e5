// Intervals for estimates from samples.
#pragma once

#include <cstdint>

namespace rollscope {

struct Share {
    double value = 0;
    double low = 0;
    double high = 1;

    double margin() const { return (high - low) / 2; }
};

// With Wilson's 95% score interval, which stays honest near 0 and 1.
Share share_of(std::int64_t count, std::int64_t total);

} // namespace rollscope
