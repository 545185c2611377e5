#include "engine/platform/workers.hpp"

namespace rollscope {

// A page that is opened from a file may share no memory. Other cores are reached through a Team.
std::size_t available_threads() { return 1; }

} // namespace rollscope
