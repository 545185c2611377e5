#include "engine/analysis/workers.hpp"

#include <tbb/info.h>
#include <tbb/parallel_for.h>

namespace rollscope {

std::size_t available_threads() {
    return static_cast<std::size_t>(tbb::info::default_concurrency());
}

void run_workers(std::size_t count, const std::function<void(std::size_t worker)>& work) {
    if (count == 1) return work(0);
    tbb::parallel_for(std::size_t{0}, count, work, tbb::simple_partitioner{});
}

} // namespace rollscope
