#include "engine/sim/recorder.hpp"

namespace rollscope {

void FullRecorder::append(EventBody&& body) { events_.emplace_back(now_, cause_, std::move(body)); }

} // namespace rollscope
