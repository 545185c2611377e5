// Counts the benchmark program's calls to operator new.
#pragma once

#include <cstdint>

namespace rollscope::bench {

std::int64_t allocations();

} // namespace rollscope::bench
