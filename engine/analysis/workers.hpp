// The one place where the engine uses threads.
#pragma once

#include <cstddef>
#include <functional>

namespace rollscope {

std::size_t available_threads();

// Calls `work` once with each number below `count`, on up to that many threads, and waits.
void run_workers(std::size_t count, const std::function<void(std::size_t worker)>& work);

} // namespace rollscope
