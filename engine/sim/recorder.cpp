#include "engine/sim/recorder.hpp"

#include "engine/base/stopping.hpp"

namespace rollscope {

void FullRecorder::append(EventBody&& body) {
    stop_point();
    explanations_.admit(body);
    events_.emplace_back(now_, cause_, std::move(body));
}

} // namespace rollscope
