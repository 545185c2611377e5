#include "engine/platform/workers.hpp"

#include <sched.h>

#include <algorithm>

namespace rollscope {

// `hardware_concurrency` counts the whole machine, of which a batch job may have only a few cores.
std::size_t available_threads() {
    cpu_set_t allowed{};
    ::sched_getaffinity(0, sizeof allowed, &allowed);
    return static_cast<std::size_t>(std::max(1, CPU_COUNT(&allowed)));
}

} // namespace rollscope
